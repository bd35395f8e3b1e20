//! The named values that a term list gives a term, and so each of its mentions.

use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// A term's `code` and its other columns, in the order of the list. Copies share their memory.
///
/// ```
/// let fields: negspec::Fields = [("code", "E11"), ("system", "ICD-10")].into_iter().collect();
/// assert_eq!((fields.code(), fields.get("system")), (Some("E11"), Some("ICD-10")));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Fields(Option<Arc<[Field]>>);

type Field = (Arc<str>, Box<str>);

impl Fields {
    /// The name of the field that holds a term's code.
    pub const CODE: &str = "code";

    /// The value of the field with this name, in any letter case.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.iter().find(|(own, _)| own.eq_ignore_ascii_case(name)).map(|(_, value)| value)
    }

    /// The term's code, such as `E11`.
    pub fn code(&self) -> Option<&str> {
        self.get(Self::CODE)
    }

    /// Each field's name and value.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().flat_map(|fields| fields.iter()).map(|(name, value)| (&**name, &**value))
    }

    /// Whether there are none, as for a target that the caller gave.
    pub fn is_empty(&self) -> bool {
        self.0.is_none()
    }
}

impl<Name: Into<Arc<str>>, Value: Into<Box<str>>> FromIterator<(Name, Value)> for Fields {
    fn from_iter<I: IntoIterator<Item = (Name, Value)>>(fields: I) -> Self {
        let fields: Vec<Field> = fields.into_iter().map(|(name, value)| (name.into(), value.into())).collect();
        Self((!fields.is_empty()).then(|| fields.into()))
    }
}

impl Serialize for Fields {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.iter())
    }
}

impl<'de> Deserialize<'de> for Fields {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        indexmap::IndexMap::<String, String>::deserialize(deserializer).map(Self::from_iter)
    }
}
