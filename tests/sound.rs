//! What makes any analysis well formed. The property tests and the fuzzer both call [`check`].

use negspec::Analysis;

pub fn check(text: &str, analysis: &Analysis) {
    let findings = &analysis.findings;
    let parts = findings.iter().flat_map(|f| [&f.cue, &f.scope, &f.event, &f.focus, &f.reference]);
    for spans in parts.map(|part| part.iter().cloned().collect()).chain([analysis.sentences.clone()]) {
        assert!(spans.iter().all(|span| text.get(span.clone()).is_some_and(|words| !words.is_empty())), "{spans:?}");
        assert!(spans.is_sorted_by(|a, b| a.end <= b.start), "{spans:?}");
    }
    for finding in findings {
        let overlap =
            |cue: &std::ops::Range<usize>| finding.scope.iter().any(|s| s.start < cue.end && cue.start < s.end);
        assert!(!finding.cue.is_empty() && !finding.cue.iter().any(overlap), "{finding:?}");
    }
    let mut evidence = analysis.targets.iter().flat_map(|target| &target.evidence);
    assert!(evidence.all(|evidence| evidence.finding < findings.len()));
}
