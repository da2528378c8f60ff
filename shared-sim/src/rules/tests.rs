//! The rules, each shown as a small picture.
