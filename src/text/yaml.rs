//! Reads users' YAML, unless it would cost the parser far more than its size.

use std::cell::Cell;
use std::fmt;

use serde::de::{self, DeserializeOwned, DeserializeSeed, Deserializer, Error as _, VariantAccess, Visitor};

/// How deep brackets may nest. The parser's time grows with the square of that.
const MAX_NESTING: usize = 128;
/// How much aliases may add to a file, in MiB.
const MAX_REPEATED: usize = 8;

pub(crate) fn from_yaml<T: DeserializeOwned>(text: &str) -> Result<T, serde_yaml::Error> {
    let (nesting, has_anchor) = survey(text);
    if nesting > MAX_NESTING {
        return Err(serde_yaml::Error::custom(format!("brackets nest more than {MAX_NESTING} deep, the limit")));
    }
    if has_anchor {
        let size = Size { sum: &Cell::new(0), limit: text.len() + (MAX_REPEATED << 20) };
        // Any other error is worded better by the reading below.
        if size.deserialize(serde_yaml::Deserializer::from_str(text)).is_err() && size.sum.get() > size.limit {
            return Err(serde_yaml::Error::custom(format!("aliases repeat more than {MAX_REPEATED} MiB, the limit")));
        }
    }
    serde_yaml::from_str(text)
}

/// About how deep the brackets outside quotes and comments nest, and whether there may be an anchor.
fn survey(text: &str) -> (usize, bool) {
    let starts_token = |at: usize| !text.as_bytes()[..at].last().is_some_and(u8::is_ascii_alphanumeric);
    let (mut depth, mut deepest, mut bytes) = (0_usize, 0, text.bytes().enumerate());
    while let Some((at, byte)) = bytes.next() {
        match byte {
            b'[' | b'{' => {
                depth += 1;
                deepest = deepest.max(depth);
            }
            b']' | b'}' => depth = depth.saturating_sub(1),
            b'#' if at == 0 || text.as_bytes()[at - 1].is_ascii_whitespace() => {
                bytes.find(|&(_, byte)| byte == b'\n');
            }
            b'"' | b'\'' if text[..at].trim_end().ends_with(['[', '{', ',', ':', '-']) => {
                while let Some((at, inside)) = bytes.next() {
                    match (byte, inside) {
                        (b'"', b'\\') => drop(bytes.next()),
                        (b'\'', b'\'') if text[at + 1..].starts_with('\'') => drop(bytes.next()),
                        _ if inside == byte => break,
                        _ => {}
                    }
                }
            }
            _ => {}
        }
    }
    (deepest, memchr::memchr_iter(b'&', text.as_bytes()).any(starts_token))
}

/// Adds up the bytes that a value would take with its aliases written out, and fails past the limit.
#[derive(Clone, Copy)]
struct Size<'a> {
    sum: &'a Cell<usize>,
    limit: usize,
}

impl Size<'_> {
    fn add<E: de::Error>(self, bytes: usize) -> Result<(), E> {
        self.sum.set(self.sum.get() + bytes);
        if self.sum.get() > self.limit { Err(E::custom("too large")) } else { Ok(()) }
    }
}

impl<'de> DeserializeSeed<'de> for Size<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        self.add(1)?;
        deserializer.deserialize_any(self)
    }
}

macro_rules! visit_small {
    ($($method:ident($($value:ty)?))*) => {
        $(fn $method<E: de::Error>(self $(, _: $value)?) -> Result<(), E> {
            self.add(1)
        })*
    };
}

impl<'de> Visitor<'de> for Size<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("any value")
    }

    visit_small!(visit_unit() visit_bool(bool) visit_i64(i64) visit_u64(u64) visit_i128(i128) visit_u128(u128) visit_f64(f64));

    fn visit_str<E: de::Error>(self, text: &str) -> Result<(), E> {
        self.add(text.len())
    }

    fn visit_seq<A: de::SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        while items.next_element_seed(self)?.is_some() {}
        Ok(())
    }

    fn visit_map<A: de::MapAccess<'de>>(self, mut entries: A) -> Result<(), A::Error> {
        while entries.next_entry_seed(self, self)?.is_some() {}
        Ok(())
    }

    fn visit_enum<A: de::EnumAccess<'de>>(self, tagged: A) -> Result<(), A::Error> {
        tagged.variant_seed(self)?.1.newtype_variant_seed(self)
    }
}
