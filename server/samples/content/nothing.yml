# The `contentDir` of the sample settings. An empty file overlays nothing.
