//! Writing systems.

use serde::Deserialize;

/// The script of a letter.
#[derive(Clone, Copy, Debug, Default, Deserialize, PartialEq, Eq)]
#[serde(rename_all = "snake_case")]
pub(super) enum Script {
    #[default]
    Latin,
    Han,
    Arabic,
    /// One that no pack is for.
    #[serde(skip)]
    Other,
}

impl Script {
    pub const ALL: [Self; 4] = [Self::Latin, Self::Han, Self::Arabic, Self::Other];

    /// None for what is no letter.
    #[inline]
    pub fn of(c: char) -> Option<Self> {
        match c {
            'a'..='z' | 'A'..='Z' => Some(Self::Latin),
            '\0'..='¿' | '、' | '。' | '，' => None,
            '\u{3400}'..='\u{9FFF}' | '\u{F900}'..='\u{FAFF}' | '\u{20000}'..='\u{3FFFF}' => Some(Self::Han),
            'ء'..='ي' => Some(Self::Arabic),
            _ if !c.is_alphabetic() => None,
            'À'..='ʯ' | '\u{1E00}'..='\u{1EFF}' | 'ﬀ'..='ﬆ' | 'Ａ'..='ｚ' => Some(Self::Latin),
            '\u{600}'..='\u{8FF}' | '\u{FB50}'..='\u{FDFF}' | '\u{FE70}'..='\u{FEFC}' => Some(Self::Arabic),
            // Modifier letters, and signs such as `Ⅱ` and `ℓ`.
            'ʰ'..='\u{36F}' | '\u{2000}'..='\u{2FFF}' => None,
            _ => Some(Self::Other),
        }
    }

    /// Whether a text may have letters of another script than this. It reads many bytes at a time.
    pub fn may_be_mixed_in(self, text: &str) -> bool {
        // Greek and all later scripts start with such a byte; 0xE2 starts punctuation and signs.
        let past_latin = |byte: u8| (byte >= 0xCE) & (byte != 0xE2);
        let han = |byte: u8| (0xE3..=0xE9).contains(&byte);
        let arabic = |byte: u8| (0xD8..=0xDB).contains(&byte);
        match self {
            Self::Han => any(text, |byte| byte.is_ascii_alphabetic() | arabic(byte)),
            Self::Arabic => any(text, |byte| byte.is_ascii_alphabetic() | han(byte)),
            Self::Latin | Self::Other => !text.is_ascii() && any(text, past_latin),
        }
    }
}

#[inline(always)]
fn any(text: &str, passes: impl Fn(u8) -> bool) -> bool {
    text.bytes().fold(0, |found, byte| found | u8::from(passes(byte))) != 0
}
