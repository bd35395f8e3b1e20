//! Every built-in language and preset passes its inline tests, suites and invariants, and has no warning.

use negspec::workbench::{TestOptions, Workbench};

#[test]
fn built_in_packs_pass_their_tests() {
    let reports = Workbench::test_all(&Workbench::built_in().unwrap(), &TestOptions::default()).unwrap();
    let failing: Vec<_> = reports.iter().filter(|report| report.failed > 0).map(ToString::to_string).collect();
    assert!(failing.is_empty(), "{}", failing.join("\n\n"));
    for report in reports.iter().filter(|report| report.pack != "languages/ud") {
        assert!(report.passed > 0, "{} has no test", report.pack);
    }
}

#[test]
fn built_in_packs_check_clean() {
    let diagnostics = Workbench::check(&Workbench::built_in().unwrap()).unwrap();
    let shown: Vec<_> = diagnostics.iter().map(ToString::to_string).collect();
    assert!(shown.is_empty(), "{}", shown.join("\n\n"));
}
