//! Hands a [`Node`] to serde, with the leniency that serde-saphyr's own `Deserializer` has no hook
//! for: field and variant names match loosely, content keys become ids, a lone value is a list of
//! one, and the wanted type decides what a scalar means (`"20"` can be a number, and `no` text).

use std::slice::Iter;

use serde::de::{self, DeserializeSeed, Deserializer, IntoDeserializer, Visitor};

use super::{Error, Names, Node, Value, find_name, text};

/// Every node is read through this, so that an error without a place gets that of the innermost.
pub(super) fn seed<'de, S: DeserializeSeed<'de>>(
    node: &Node,
    names: &Names,
    seed: S,
) -> Result<S::Value, Error> {
    seed.deserialize(Reader { node, names }).map_err(|error| error.or_at(&node.place))
}

#[derive(Clone, Copy)]
struct Reader<'a> {
    node: &'a Node,
    names: &'a Names,
}

macro_rules! integers {
    ($($method:ident $visit:ident $type:ty;)*) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
            visitor.$visit(self.node.integer(<$type>::MIN..=<$type>::MAX)?)
        }
    )*};
}

/// Implements methods as calls of `$target`, ignoring their extra arguments.
macro_rules! forward {
    ($target:ident: $($method:ident($($extra:ty),*))*) => {$(
        fn $method<V: Visitor<'de>>(self, $(_: $extra,)* visitor: V) -> Result<V::Value, Error> {
            self.$target(visitor)
        }
    )*};
}

impl<'de> Deserializer<'de> for Reader<'_> {
    type Error = Error;

    integers! {
        deserialize_u8 visit_u8 u8;
        deserialize_u16 visit_u16 u16;
        deserialize_u32 visit_u32 u32;
        deserialize_u64 visit_u64 u64;
        deserialize_i8 visit_i8 i8;
        deserialize_i16 visit_i16 i16;
        deserialize_i32 visit_i32 i32;
        deserialize_i64 visit_i64 i64;
    }
    forward!(deserialize_str: deserialize_string() deserialize_identifier());
    forward!(deserialize_f64: deserialize_f32());
    forward!(deserialize_unit: deserialize_unit_struct(&'static str));
    serde::forward_to_deserialize_any!(bytes byte_buf ignored_any);

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        match &self.node.value {
            Value::List(_) => self.deserialize_seq(visitor),
            Value::Mapping(_) => self.deserialize_map(visitor),
            _ if self.node.is_null() => visitor.visit_unit(),
            Value::Scalar { text, is_string: true } => visitor.visit_str(text),
            Value::Scalar { text, .. } => match (text.parse(), text.parse(), text.parse()) {
                (Ok(unsigned), _, _) => visitor.visit_u64(unsigned),
                (_, Ok(signed), _) => visitor.visit_i64(signed),
                (_, _, Ok(truth)) => visitor.visit_bool(truth),
                _ => visitor.visit_str(text),
            },
        }
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_bool(self.node.boolean()?)
    }

    fn deserialize_f64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        let number = self.node.text()?.trim().parse().ok().filter(|n: &f64| n.is_finite());
        visitor.visit_f64(number.ok_or_else(|| self.node.expected("a number"))?)
    }

    fn deserialize_char<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        let char = self.node.text()?.parse().map_err(|_| self.node.expected("one character"))?;
        visitor.visit_char(char)
    }

    fn deserialize_str<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_str(self.node.text()?)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        if self.node.is_null() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_unit<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        de::VariantAccess::unit_variant(self)?;
        visitor.visit_unit()
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        visitor: V,
    ) -> Result<V::Value, Error> {
        let Some(keys) = self.names.table(name) else { return visitor.visit_newtype_struct(self) };
        let noun = name.trim_end_matches("Id").to_lowercase();
        visitor.visit_newtype_struct(choose(self.node, &noun, keys)?.into_deserializer())
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_seq(Items { items: self.node.items().iter(), names: self.names })
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, len: usize, visitor: V) -> Result<V::Value, Error> {
        match self.node.items().len() {
            found if found == len => self.deserialize_seq(visitor),
            found => Err(self.node.error(format_args!("expected {len} values, found {found}"))),
        }
    }

    fn deserialize_tuple_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        len: usize,
        visitor: V,
    ) -> Result<V::Value, Error> {
        self.deserialize_tuple(len, visitor)
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_map(Pairs::new(self, None)?)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        visitor.visit_map(Pairs::new(self, Some(fields))?)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &'static str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        let nothing;
        let (name, node) = match &self.node.value {
            Value::Mapping(pairs) if pairs.len() == 1 => (&pairs[0].0, &pairs[0].1),
            Value::Scalar { .. } => {
                nothing = Node::null(self.node.place.clone());
                (self.node, &nothing)
            }
            _ => return Err(self.node.expected("a name, or one `name: value` pair")),
        };
        let name = variants[choose(name, "name", variants)?];
        visitor.visit_enum(Variant { name, content: Reader { node, names: self.names } })
    }
}

fn choose(node: &Node, noun: &str, known: &[impl AsRef<str>]) -> Result<usize, Error> {
    find_name(noun, node.text()?, known).map_err(|message| node.error(message))
}

struct Items<'a> {
    items: Iter<'a, Node>,
    names: &'a Names,
}

impl<'de> de::SeqAccess<'de> for Items<'_> {
    type Error = Error;

    fn next_element_seed<S: DeserializeSeed<'de>>(
        &mut self,
        element: S,
    ) -> Result<Option<S::Value>, Error> {
        self.items.next().map(|node| seed(node, self.names, element)).transpose()
    }
}

struct Pairs<'a> {
    pairs: Iter<'a, (Node, Node)>,
    /// Those of a struct; a map takes any key.
    fields: Option<&'static [&'static str]>,
    seen: Vec<&'static str>,
    /// The value of the key that was read last.
    value: Reader<'a>,
}

impl<'a> Pairs<'a> {
    fn new(reader: Reader<'a>, fields: Option<&'static [&'static str]>) -> Result<Self, Error> {
        Ok(Self { pairs: reader.node.pairs()?.iter(), fields, seen: Vec::new(), value: reader })
    }
}

impl<'de> de::MapAccess<'de> for Pairs<'_> {
    type Error = Error;

    fn next_key_seed<S: DeserializeSeed<'de>>(
        &mut self,
        key_seed: S,
    ) -> Result<Option<S::Value>, Error> {
        let Some((key, value)) = self.pairs.next() else { return Ok(None) };
        self.value.node = value;
        let Some(fields) = self.fields else {
            return seed(key, self.value.names, key_seed).map(Some);
        };
        let field = fields[choose(key, "key", fields)?];
        if self.seen.contains(&field) {
            return Err(key.error(format_args!("{} is given twice", text::quote(field))));
        }
        self.seen.push(field);
        key_seed.deserialize(field.into_deserializer()).map(Some)
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, value: S) -> Result<S::Value, Error> {
        seed(self.value.node, self.value.names, value)
    }
}

struct Variant<'a> {
    name: &'static str,
    content: Reader<'a>,
}

impl<'de, 'a> de::EnumAccess<'de> for Variant<'a> {
    type Error = Error;
    type Variant = Reader<'a>;

    fn variant_seed<S: DeserializeSeed<'de>>(
        self,
        name: S,
    ) -> Result<(S::Value, Reader<'a>), Error> {
        name.deserialize(self.name.into_deserializer()).map(|name| (name, self.content))
    }
}

impl<'de> de::VariantAccess<'de> for Reader<'_> {
    type Error = Error;

    fn unit_variant(self) -> Result<(), Error> {
        match self.node.pairs() {
            Ok([]) => Ok(()),
            _ => Err(self.node.expected("no value")),
        }
    }

    fn newtype_variant_seed<S: DeserializeSeed<'de>>(self, value: S) -> Result<S::Value, Error> {
        seed(self.node, self.names, value)
    }

    fn tuple_variant<V: Visitor<'de>>(self, len: usize, visitor: V) -> Result<V::Value, Error> {
        self.deserialize_tuple(len, visitor).map_err(|error| error.or_at(&self.node.place))
    }

    fn struct_variant<V: Visitor<'de>>(
        self,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        self.deserialize_struct("", fields, visitor).map_err(|error| error.or_at(&self.node.place))
    }
}
