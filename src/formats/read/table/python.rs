//! A list as Python prints it, which is how pandas writes one into a cell.

use std::sync::LazyLock;

use regex::{Captures, Regex};

/// The same value as JSON. What is no Python literal gives what is no JSON.
pub(super) fn to_json(literal: &str) -> String {
    static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r#"(?s)'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"|[A-Za-z0-9_.+-]+\(?|[^ \t\r\n]"#)
            .expect("a valid pattern")
    });
    let (mut json, mut closers) = (String::new(), Vec::new());
    for token in TOKEN.find_iter(literal).map(|token| token.as_str()) {
        // Commas are put back where JSON wants them: NumPy prints none, and a tuple of one has one too many.
        let closes = matches!(token, "," | ":" | ")" | "]" | "}");
        if !closes && !json.is_empty() && !json.ends_with(['[', '{', ':', ',']) {
            json.push(',');
        }
        match token {
            "," => {}
            "(" => {
                closers.push("]");
                json.push('[');
            }
            // `np.int64(3)` and `array([3, 8])` stand for what they hold.
            call if call.ends_with('(') => closers.push(""),
            ")" => json += closers.pop().unwrap_or(")"),
            "None" | "nan" => json += "null",
            "True" | "np.True_" => json += "true",
            "False" | "np.False_" => json += "false",
            string if string.len() > 1 && string.starts_with(['\'', '"']) => {
                json += &serde_json::Value::from(unescaped(&string[1..string.len() - 1])).to_string();
            }
            other => json += other,
        }
    }
    json
}

fn unescaped(string: &str) -> String {
    static ESCAPE: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"\\(?:x..|u....|U........|.)").expect("a valid pattern"));
    let letter = |escape: &Captures| match &escape[0][1..] {
        "n" => "\n".to_owned(),
        "r" => "\r".to_owned(),
        "t" => "\t".to_owned(),
        other => {
            let number = other.get(1..).and_then(|digits| u32::from_str_radix(digits, 16).ok());
            number.and_then(char::from_u32).map_or_else(|| other.to_owned(), String::from)
        }
    };
    ESCAPE.replace_all(string, letter).into_owned()
}
