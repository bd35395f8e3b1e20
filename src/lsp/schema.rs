//! The JSON Schemas of a pack's YAML files, from the types that read them. They also give keys their hover and completion.

use schemars::generate::SchemaSettings;
use schemars::transform::RecursiveTransform;
use schemars::{JsonSchema, Schema};
use serde_json::{Value, json};

use crate::lexicon::Declaration;
use crate::pack::Manifest;
use crate::workbench::suite::Suite;

/// The sorts of YAML file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Yaml {
    Manifest,
    Lexicon,
    Suite,
}

/// Classes of words, by name. A later file or pack adds to a class of the same name.
#[derive(JsonSchema)]
#[allow(dead_code, reason = "it is the shape of what `lexicon::read` takes, in the order of the file")]
struct Lexicon {
    /// Words to take out of every class that holds them so far.
    remove: Option<Removal>,
    #[serde(flatten)]
    classes: std::collections::BTreeMap<String, Declaration>,
}

#[derive(JsonSchema)]
#[serde(untagged)]
#[allow(dead_code, reason = "as above")]
enum Removal {
    Words(Vec<String>),
    Class(Box<Declaration>),
}

impl Yaml {
    pub fn schema(self) -> Value {
        let settings = SchemaSettings::draft07().with(|settings| settings.inline_subschemas = true);
        let generator = settings.with_transform(RecursiveTransform(as_yaml_is_read)).into_generator();
        let (mut schema, name) = match self {
            Self::Manifest => (generator.into_root_schema_for::<Manifest>(), "manifest"),
            Self::Lexicon => (generator.into_root_schema_for::<Lexicon>(), "lexicon"),
            Self::Suite => (generator.into_root_schema_for::<Suite>(), "suite"),
        };
        schema.insert("title".to_owned(), format!("negspec {name}").into());
        schema.to_value()
    }
}

/// A key with nothing after it is an empty list or class, and an entry such as `0` is text without quotes.
fn as_yaml_is_read(schema: &mut Schema) {
    schema.remove("default");
    schema.remove("format");
    if let Some(entries) = schema.pointer_mut("/items/type").filter(|entries| **entries == "string") {
        *entries = json!(["string", "number", "boolean"]);
    }
    if let Some(sort) = schema.get_mut("type").filter(|sort| **sort == "array" || **sort == "object") {
        *sort = json!([sort, "null"]);
    }
}

/// A schema, with each of its alternatives and those of its lists' items.
fn alternatives(schema: &Value) -> Vec<&Value> {
    let choices = ["anyOf", "oneOf"].into_iter().filter_map(|key| schema[key].as_array()).flatten();
    [schema].into_iter().chain(choices.chain(schema.get("items")).flat_map(alternatives)).collect()
}

/// What may stand under these keys.
fn under<'a>(schema: &'a Value, keys: &[String]) -> Vec<&'a Value> {
    keys.iter().fold(alternatives(schema), |schemas, key| {
        let value = |own: &'a Value| own["properties"].get(key).or(own.get("additionalProperties"));
        schemas.into_iter().filter_map(value).flat_map(alternatives).collect()
    })
}

/// A key or a value, with its description.
pub(super) type Word<'a> = (String, Option<&'a str>);

/// The keys that may stand under these.
pub(super) fn keys<'a>(schema: &'a Value, above: &[String]) -> Vec<Word<'a>> {
    let properties = under(schema, above).into_iter().filter_map(|own| own["properties"].as_object()).flatten();
    properties.map(|(key, own)| (key.clone(), own["description"].as_str())).collect()
}

/// The values that may stand under these keys, if they are a closed set.
pub(super) fn values<'a>(schema: &'a Value, above: &[String]) -> Vec<Word<'a>> {
    let listed = |own: &'a Value| {
        static FLAGS: [Value; 2] = [Value::Bool(true), Value::Bool(false)];
        let flags = FLAGS.iter().filter(move |_| own["type"] == "boolean" || own["type"][0] == "boolean");
        let values = own["enum"].as_array().into_iter().flatten().chain(own.get("const")).chain(flags);
        let written = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
        values.filter(|value| !value.is_null()).map(move |value| (written(value), own["description"].as_str()))
    };
    under(schema, above).into_iter().flat_map(listed).collect()
}
