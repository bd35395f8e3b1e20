//! `negspec fmt` gives rule files one layout, and changes nothing else.

use std::fs;

use negspec::workbench::format;

use crate::sandbox::Sandbox;

const UNTIDY: &str = "define ahead=after( cue )-punct";
const TIDY: &str = "define ahead = after(cue) - punct\n";

#[track_caller]
fn gives(written: &str, expected: &str) {
    assert_eq!(format("main.rules", written).unwrap(), expected);
    assert_eq!(format("main.rules", expected).unwrap(), expected);
}

#[test]
fn a_rule_has_a_line_for_each_statement_and_clause() {
    gives(
        r#"part a,b ## Doc.
           scope   s on @x,negation{match $cue > { obj,obl } * $a:[ NOUN ],$a<_ _ where $a before $cue
           or words $cue ( "a"|@b ) {0 , 2} $a without $a >det _ let core=tree( $a )test "No  gout."{negated"gout"}}"#,
        r#"part a, b  ## Doc.

scope s on @x, negation {
  match $cue >{obj, obl}* $a:[NOUN], $a <_ _
  where $a before $cue
  or words $cue ("a" | @b){0,2} $a
  without $a >det _
  let core = tree($a)
  test "No  gout." { negated "gout" }
}
"#,
    );
}

#[test]
fn comments_stay_where_they_are() {
    gives(
        "\n\n# Top.   \n\n\n\n## Doc.\nveto v on @x { # Why.\n\n# First.\nwhen a | # Or.\nb\n\n\nwhen \"#\"\n# Last.\n}\n# End.",
        "# Top.\n\n## Doc.\nveto v on @x {  # Why.\n  # First.\n  when a |  # Or.\n    b\n\n  when \"#\"\n  # Last.\n}\n\n# End.\n",
    );
    gives(" \n", "");
}

#[test]
fn a_long_line_breaks_at_its_loosest_operator() {
    let [a, b, c] = ["a", "b", "c"].map(|letter| letter.repeat(50));
    gives(&format!("define d = {a} | {b} & {c}"), &format!("define d = {a}\n  | {b} & {c}\n"));
    gives(&format!("define d = {a} else {b} else {c}"), &format!("define d = {a}\n  else {b}\n  else {c}\n"));
    gives(
        &format!("define d = {a} | x | {b} | {c} {{ when x }}"),
        &format!("define d = {a}\n    | x\n    | {b}\n    | {c} {{\n  when x\n}}\n"),
    );
}

#[test]
fn only_a_break_between_choices_is_kept() {
    gives("define d = a | b\n| c\n& e | f", "define d = a | b\n  | c & e | f\n");
}

#[test]
fn the_built_in_packs_and_the_examples_are_formatted() {
    let root = env!("CARGO_MANIFEST_DIR");
    Sandbox::with(&[]).expect(0, &format!("fmt --check \"{root}/languages\" \"{root}/examples\""));
}

#[test]
fn check_names_the_files_and_changes_none() {
    let files = [("p/a.rules", UNTIDY), ("p/in/b.rules", TIDY), ("p/.old/c.rules", UNTIDY), ("p/pack.yaml", "a:   1")];
    let sandbox = Sandbox::with(&files);
    let output = sandbox.expect(1, "fmt --check p");
    assert!(output.contains("a.rules:1: would be reformatted") && output.contains("1 of 2 rule files"), "{output}");
    assert_eq!(sandbox.read("p/a.rules"), UNTIDY);

    sandbox.expect(0, "fmt");
    assert_eq!(files.map(|(name, _)| sandbox.read(name)), [TIDY, TIDY, UNTIDY, "a:   1"]);
    sandbox.expect(0, "fmt --check p");
}

#[test]
fn a_file_with_an_error_is_left_and_the_others_are_done() {
    let sandbox = Sandbox::with(&[("a.rules", "scope  s on {"), ("b.rules", UNTIDY), ("pack.yaml", "format: 2")]);
    assert!(sandbox.expect(1, "fmt").contains("a.rules:1:"));
    assert_eq!([sandbox.read("a.rules"), sandbox.read("b.rules")], ["scope  s on {", TIDY]);
    assert!(sandbox.expect(1, "fmt pack.yaml").contains("only rule files"));
    assert!(sandbox.expect(1, "fmt --check absent").contains("absent"));
}

#[test]
fn a_file_keeps_its_encoding_and_line_ending() {
    let encodings: [fn(&str) -> Vec<u8>; 3] = [
        |text| text.into(),
        |text| text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ];
    for encode in encodings {
        let sandbox = Sandbox::with(&[]);
        sandbox.write("a.rules", encode("\u{FEFF}# 无\r\npart  a"));
        sandbox.expect(0, "fmt");
        assert_eq!(fs::read(sandbox.path("a.rules")).unwrap(), encode("\u{FEFF}# 无\r\npart a\r\n"));
    }
}
