//! The network against the `transformers` library, and its gradients against finite differences.

use std::path::{Path, PathBuf};

use candle_core::{Device, Tensor, Var};
use serde::Deserialize;

use super::kernels::values;
use super::network::{Marks, Network, TRUST};
use super::read_folder;
use crate::linear::Random;

/// What `tools/tiny_encoders.py` recorded of the library.
#[derive(Deserialize)]
struct Case {
    text: String,
    ids: Vec<u32>,
    states: Vec<f32>,
}

pub(crate) fn tiny(family: &str) -> PathBuf {
    Path::new("tests/data/encoders").join(family)
}

fn cases(folder: &Path) -> Vec<Case> {
    serde_json::from_slice(&std::fs::read(folder.join("reference.json")).unwrap()).unwrap()
}

/// With a head, and half of its layers above the marks.
fn halved(mut network: Network) -> Network {
    network.frozen /= 2;
    network.add_head(2, &mut Random::new(1)).unwrap();
    network
}

#[test]
fn pieces_and_states_are_those_of_the_transformers_library() {
    let real = std::env::var_os("NEGSPEC_ENCODER").map(PathBuf::from);
    for folder in ["bert", "roberta", "xlm-roberta"].map(tiny).into_iter().chain(real) {
        let ((splitter, network), cases) = (read_folder(&folder).unwrap(), cases(&folder));
        let network = halved(network);
        // The texts differ in length, so one is padded.
        let lower = network.lower(&cases.iter().map(|case| &case.ids[..]).collect::<Vec<_>>()).unwrap();
        let states = values(&network.upper(&lower, &vec![&[][..]; cases.len()], None).unwrap()).unwrap();
        for (case, states) in cases.iter().zip(states.chunks(states.len() / cases.len())) {
            let pieces = splitter.split_span(&case.text, 0..case.text.len()).unwrap();
            assert_eq!(*pieces.inputs(&Default::default(), &[])[0].ids, case.ids);
            assert_eq!(case.states.len(), case.ids.len() * network.config.hidden_size);
            let worst = case.states.iter().zip(states).map(|(a, b)| (a - b).abs()).max_by(f32::total_cmp).unwrap();
            println!("{}: differs by {worst}", folder.display());
            assert!(worst < 1e-3);
        }
    }
}

#[test]
fn every_gradient_is_the_slope_of_the_scores() {
    let (mut network, cases) = (halved(read_folder(&tiny("bert")).unwrap().1), cases(&tiny("bert")));
    let names: Vec<String> = network.trained().filter(|name| name != TRUST).collect();
    for name in &names {
        let variable = Var::from_tensor(&network.weights[name]).unwrap();
        network.weights.insert(name.clone(), variable.into_inner());
    }
    let lower = network.lower(&cases.iter().map(|case| &case.ids[..]).collect::<Vec<_>>()).unwrap();
    let marks: [&[Marks]; 2] = [&[0, 1, 2, 6], &[0, 8]];
    let loss = |network: &Network| {
        let scores = network.scores(&lower, &marks, Some(&mut Random::new(3))).unwrap();
        let mix = Tensor::arange(0.0, scores.elem_count() as f32, &Device::Cpu).unwrap().sin().unwrap();
        (scores.flatten_all().unwrap() * mix).unwrap().sum_all().unwrap()
    };
    let gradient = loss(&network).backward().unwrap();
    for name in &names {
        const STEP: f64 = 0.01;
        let (weight, slopes) = (&network.weights[name], gradient.get(&network.weights[name]).expect(name));
        let length = f64::from(values(slopes).unwrap().iter().map(|slope| slope * slope).sum::<f32>().sqrt());
        let [ahead, behind] = [STEP, -STEP].map(|step| {
            let mut moved = network.clone();
            moved.weights.insert(name.clone(), (weight + slopes * (step / length)).unwrap());
            f64::from(loss(&moved).to_scalar::<f32>().unwrap())
        });
        let slope = (ahead - behind) / (2.0 * STEP);
        assert!(length > 1e-3 && (slope / length - 1.0).abs() < 0.01, "{name}: {length} against {slope}");
    }
}

#[test]
fn a_text_is_only_text_and_its_spacing_does_not_matter() {
    let splitter = read_folder(&tiny("roberta")).unwrap().0;
    let split = |text: &str| splitter.split_span(text, 0..text.len()).unwrap();
    let ids = |text: &str| split(text).inputs(&Default::default(), &[]).remove(0).ids;
    assert_eq!(ids("a \r\n\u{a0}no b"), ids("a no b"));
    assert_eq!(split("a \r\n\u{a0}no b").of(&(6..8)), 1..2);
    assert_eq!(ids("a </s> b").iter().filter(|&&id| id == 2).count(), 1);
}
