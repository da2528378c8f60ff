//! The types that content files are read as, parsed from their source. Serde's own view of them
//! lacks what a schema is for: defaults, bounds and comments.

use std::fs;

use syn::parse::ParseStream;
use syn::{Attribute, Field, Fields, FieldsNamed, Ident, Item, LitStr, Type, Variant, Visibility};

use crate::generated::root;

const FOLDERS: [&str; 3] = ["shared-sim/src/content", "shared-sim/src/level", "protocol/src"];

pub struct Definition {
    pub module: String,
    pub name: String,
    pub attributes: Vec<Attribute>,
    pub body: Body,
    is_private: bool,
}

pub enum Body {
    Struct(Vec<Field>),
    Enum(Vec<Variant>),
    Alias(Box<Type>),
}

pub struct Definitions(Vec<Definition>);

impl Definitions {
    pub fn read() -> Self {
        let mut all = Vec::new();
        for folder in FOLDERS {
            let paths = fs::read_dir(root().join(folder)).unwrap().map(|it| it.unwrap().path());
            let mut files: Vec<_> = paths.filter(|path| path.is_file()).collect();
            files.sort();
            for path in files {
                let module = path.file_stem().unwrap().to_str().unwrap();
                let source = fs::read_to_string(&path).unwrap();
                let items = syn::parse_file(&source).unwrap().items.into_iter();
                all.extend(items.filter_map(|item| definition(item, module, &source)));
            }
        }
        Self(all)
    }

    /// What `name` means in `module`: its own type, or else the first that others can use.
    pub fn find(&self, name: &str, module: &str) -> &Definition {
        let named = || self.0.iter().filter(|it| it.name == name);
        let found = named().find(|it| it.module == module).or(named().find(|it| !it.is_private));
        found.unwrap_or_else(|| panic!("{name}, in {module}.rs, is in none of {FOLDERS:?}"))
    }
}

fn definition(item: Item, module: &str, source: &str) -> Option<Definition> {
    let is_private = |visibility| matches!(visibility, Visibility::Inherited);
    let (name, attributes, is_private, body) = match item {
        Item::Struct(it) => {
            let body = Body::Struct(it.fields.into_iter().collect());
            (it.ident.to_string(), it.attrs, is_private(it.vis), body)
        }
        Item::Enum(it) => {
            let body = Body::Enum(it.variants.into_iter().collect());
            (it.ident.to_string(), it.attrs, is_private(it.vis), body)
        }
        Item::Type(it) => (it.ident.to_string(), it.attrs, is_private(it.vis), Body::Alias(it.ty)),
        Item::Macro(it) if it.mac.path.is_ident("shown") => {
            let parse = |input: ParseStream| {
                Ok((Attribute::parse_outer(input)?, input.parse()?, input.parse()?))
            };
            let (attributes, name, own): (_, Ident, FieldsNamed) =
                it.mac.parse_body_with(parse).unwrap();
            let fields = shown_fields(source).named.into_iter().chain(own.named);
            (name.to_string(), attributes, false, Body::Struct(fields.collect()))
        }
        Item::Macro(it) if it.mac.path.is_ident("stats") => {
            ("Stat".into(), Vec::new(), false, it.mac.parse_body_with(stats).unwrap())
        }
        _ => return None,
    };
    Some(Definition { module: module.into(), name, attributes, body, is_private })
}

/// Those that the `shown!` macro gives every entry.
fn shown_fields(source: &str) -> FieldsNamed {
    let (_, rest) = source.split_once("struct $name {").unwrap();
    let (fields, _) = rest.split_once("$($fields)*").unwrap();
    syn::parse_str(&format!("{{{fields}}}")).unwrap()
}

/// The body of the `stats!` macro: each variant, with its name and unit for players.
fn stats(input: ParseStream) -> syn::Result<Body> {
    let mut variants = Vec::new();
    while !input.is_empty() {
        let ident = input.parse()?;
        let _: (LitStr, LitStr, syn::Token![,]) = (input.parse()?, input.parse()?, input.parse()?);
        variants.push(Variant { attrs: vec![], ident, fields: Fields::Unit, discriminant: None });
    }
    Ok(Body::Enum(variants))
}
