//! Types that can gain fields. They travel as JSON, in which a reader skips the fields that it does
//! not know and defaults those that are missing.

macro_rules! open_types {
    ($($item:item)*) => {$(
        #[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        #[serde(default, rename_all = "camelCase")]
        #[non_exhaustive]
        $item
    )*};
}
pub(crate) use open_types;

/// A struct expression for an open type, which other crates cannot write. Other fields are defaults.
#[doc(hidden)]
#[macro_export]
macro_rules! filled {
    ($type:ident { $($field:ident $(: $value:expr)?),* $(,)? }) => {{
        let mut filled = $type::default();
        $(filled.$field = $crate::filled!(@value $field $($value)?);)*
        filled
    }};
    (@value $field:ident) => { $field };
    (@value $field:ident $value:expr) => { $value };
}
