//! Builds the tree from the parser's events, within limits on depth and on what aliases expand to.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use serde_saphyr::granit_parser::{Event, Parser, ScalarStyle};

use super::{Error, MAX_BYTES, Node, Place, Value, text};

const MAX_DEPTH: usize = 32;
/// A bound on the tree's memory, in bytes. A few lines of aliases can name billions of values.
const MAX_WEIGHT: usize = 32 * MAX_BYTES;

pub(super) fn document(file: &Arc<str>, text: &str) -> Result<Node, Error> {
    let mut builder = Builder { file, open: Vec::new(), anchors: BTreeMap::new(), weight: 0 };
    let mut root = builder.node(1, Value::Scalar { text: String::new(), quoted: false });
    for event in Parser::new_from_str(text) {
        let (event, span) = event.map_err(|error| {
            let message = format_args!("this is not valid YAML: {}", error.info());
            Error::on_line(file, error.marker().line(), message)
        })?;
        match builder.take(event, span.start.line())? {
            Some(document) if root.is_null() => root = document,
            Some(document) if !document.is_null() => {
                return Err(document.error("a file holds one document; remove the `---` above"));
            }
            _ => {}
        }
    }
    builder.name(&mut root, "".into())?;
    Ok(root)
}

struct Builder<'a> {
    file: &'a Arc<str>,
    open: Vec<Collection>,
    anchors: BTreeMap<usize, Node>,
    weight: usize,
}

struct Collection {
    line: usize,
    anchor: usize,
    /// In a mapping, keys and values in turn.
    children: Vec<Node>,
}

impl Builder<'_> {
    /// Returns a document when the event completes one.
    fn take(&mut self, event: Event, line: usize) -> Result<Option<Node>, Error> {
        let (node, anchor) = match event {
            Event::Scalar { value, style, anchor_id, .. } => {
                let quoted = !matches!(style, ScalarStyle::Plain { .. });
                (self.node(line, Value::Scalar { text: value.into_owned(), quoted }), anchor_id)
            }
            Event::Alias { anchor_id, .. } => {
                let node = self.anchors.get(&anchor_id).cloned().ok_or_else(|| {
                    Error::on_line(self.file, line, "an alias cannot stand inside its own anchor")
                })?;
                self.weigh(&node, self.open.len(), line)?;
                (node, 0)
            }
            Event::SequenceStart { anchor_id, .. } | Event::MappingStart { anchor_id, .. } => {
                self.check_depth(self.open.len(), line)?;
                self.open.push(Collection { line, anchor: anchor_id, children: Vec::new() });
                return Ok(None);
            }
            Event::SequenceEnd { .. } | Event::MappingEnd { .. } => {
                let Some(Collection { line, anchor, children }) = self.open.pop() else {
                    return Ok(None);
                };
                let is_list = matches!(event, Event::SequenceEnd { .. });
                let value = if is_list { Value::List(children) } else { mapping(children)? };
                (self.node(line, value), anchor)
            }
            _ => return Ok(None),
        };
        if anchor != 0 {
            self.weigh(&node, 0, line)?;
            self.anchors.insert(anchor, node.clone());
        }
        let Some(parent) = self.open.last_mut() else { return Ok(Some(node)) };
        parent.children.push(node);
        Ok(None)
    }

    fn node(&self, line: usize, value: Value) -> Node {
        Node { place: Place { file: self.file.clone(), line, path: "".into() }, value }
    }

    /// Accounts for a copy of `node` that stands at `depth`.
    fn weigh(&mut self, node: &Node, depth: usize, line: usize) -> Result<(), Error> {
        self.check_depth(depth, line)?;
        self.spend(size_of::<Node>(), line)?;
        match &node.value {
            Value::Scalar { text, .. } => self.spend(text.len(), line),
            Value::List(items) => {
                items.iter().try_for_each(|item| self.weigh(item, depth + 1, line))
            }
            Value::Mapping(pairs) => pairs
                .iter()
                .flat_map(|(key, value)| [key, value])
                .try_for_each(|child| self.weigh(child, depth + 1, line)),
        }
    }

    fn spend(&mut self, bytes: usize, line: usize) -> Result<(), Error> {
        self.weight += bytes;
        if self.weight > MAX_WEIGHT {
            let message = format_args!("the file expands to more than {MAX_WEIGHT} bytes");
            return Err(Error::on_line(self.file, line, message));
        }
        Ok(())
    }

    fn check_depth(&self, depth: usize, line: usize) -> Result<(), Error> {
        if depth > MAX_DEPTH {
            let message = format_args!("values are nested more than {MAX_DEPTH} deep");
            return Err(Error::on_line(self.file, line, message));
        }
        Ok(())
    }

    /// Gives every node its path of keys, once aliases have put it in its final place.
    fn name(&mut self, node: &mut Node, path: Arc<str>) -> Result<(), Error> {
        self.spend(path.len(), node.place.line)?;
        match &mut node.value {
            Value::Scalar { .. } => {}
            Value::List(items) => {
                for (index, item) in items.iter_mut().enumerate() {
                    self.name(item, format!("{path}[{index}]").into())?;
                }
            }
            Value::Mapping(pairs) => {
                for (key, value) in pairs {
                    let dot = if path.is_empty() { "" } else { "." };
                    key.place.path = format!("{path}{dot}{}", key.text()?).into();
                    value.place.line = key.place.line;
                    self.name(value, key.place.path.clone())?;
                }
            }
        }
        node.place.path = path;
        Ok(())
    }
}

/// Pairs up keys and values. A `<<` key merges in other mappings, whose keys give way to own ones.
fn mapping(children: Vec<Node>) -> Result<Value, Error> {
    let (mut pairs, mut merged, mut seen) = (Vec::new(), Vec::new(), BTreeSet::new());
    let mut children = children.into_iter();
    while let (Some(key), Some(value)) = (children.next(), children.next()) {
        let name = key.text()?;
        if name == "<<" {
            for source in value.items() {
                merged.extend_from_slice(source.pairs()?);
            }
        } else if seen.insert(name.to_owned()) {
            pairs.push((key, value));
        } else {
            return Err(key.error(format_args!("{} is given twice", text::quote(name))));
        }
    }
    for (key, value) in merged {
        if seen.insert(key.text()?.to_owned()) {
            pairs.push((key, value));
        }
    }
    Ok(Value::Mapping(pairs))
}
