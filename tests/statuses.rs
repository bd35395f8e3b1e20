//! Texts with their targets' statuses marked in them.

use negspec::{Detector, Target};

/// Checks texts whose targets are written `<words=kinds>`, or `<words=kinds=label>`.
#[track_caller]
pub fn check_statuses(detector: &Detector, examples: &[&str]) {
    for example in examples {
        let (mut text, mut targets, mut expected) = (String::new(), Vec::new(), Vec::new());
        for (number, piece) in example.split(['<', '>']).enumerate() {
            let fields: Vec<_> = piece.split('=').collect();
            if number % 2 == 1 {
                let span = text.len()..text.len() + fields[0].len();
                targets.push(Target { span, label: fields.get(2).map(ToString::to_string) });
                expected.push(fields[1]);
            }
            text += fields[0];
        }
        let analysis = detector.analyze_targets(&text, targets).unwrap();
        let kinds = |target: &negspec::Assertion| target.evidence.iter().map(|own| own.kind.name()).collect::<Vec<_>>();
        assert_eq!(analysis.targets.iter().map(|own| kinds(own).join(" ")).collect::<Vec<_>>(), expected, "{example}");
    }
}
