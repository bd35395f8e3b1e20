//! Damages a valid model file, and puts its checksum right so that the damage reaches the code behind it.
//!
//! Both kinds of model are a preamble that ends in the checksum, and then sections that each start with their length.
//! The first is JSON.

use arbitrary::{Result, Unstructured};
use serde_json::Value;

const PREAMBLE: usize = 24;

/// The model with the changes that `choices` stand for. Its sections start at multiples of `alignment`.
pub fn damage(model: &[u8], alignment: usize, choices: &[u8]) -> Vec<u8> {
    let (mut sections, mut end) = (Vec::new(), PREAMBLE);
    while let Some(length) = model[end..].first_chunk() {
        let start = (end + 4).next_multiple_of(alignment);
        end = start + u32::from_le_bytes(*length) as usize;
        sections.push(model[start..end].to_vec());
    }
    let mut header = serde_json::from_slice(&sections[0]).unwrap();
    let mut lengths = vec![None; sections.len()];
    let mut choices = Unstructured::new(choices);
    while !choices.is_empty() && change(&mut header, &mut sections, &mut lengths, &mut choices).is_ok() {}
    sections[0] = serde_json::to_vec(&header).unwrap();

    let mut bytes = model[..PREAMBLE].to_vec();
    for (section, length) in sections.iter().zip(lengths) {
        bytes.extend(length.unwrap_or(section.len() as u32).to_le_bytes());
        bytes.resize(bytes.len().next_multiple_of(alignment), 0);
        bytes.extend(section);
    }
    let mut checksum = flate2::Crc::new();
    checksum.update(&bytes[PREAMBLE..]);
    bytes[PREAMBLE - 4..PREAMBLE].copy_from_slice(&checksum.sum().to_le_bytes());
    bytes
}

fn change(
    header: &mut Value,
    sections: &mut [Vec<u8>],
    lengths: &mut [Option<u32>],
    choices: &mut Unstructured,
) -> Result<()> {
    let chosen = choices.choose_index(sections.len())?;
    let section = &mut sections[chosen];
    match choices.choose_index(16)? {
        0 => lengths[chosen] = Some(choices.arbitrary()?),
        1 => section.truncate(section.len() >> choices.choose_index(16)?),
        2..6 => {
            // Tables are looked up by hash, so a change is repeated at a stride in order to be read at all.
            let (start, stride) = (choices.choose_index(section.len())?, 1 << choices.choose_index(8)?);
            let byte = choices.arbitrary()?;
            section[start..].iter_mut().step_by(stride).for_each(|own| *own = byte);
        }
        _ => change_json(header, choices)?,
    }
    Ok(())
}

/// Changes one value somewhere inside, and keeps its type.
fn change_json(value: &mut Value, choices: &mut Unstructured) -> Result<()> {
    match value {
        Value::Null => {}
        Value::Bool(truth) => *truth ^= true,
        Value::Number(_) => *value = (choices.arbitrary::<u32>()? >> choices.choose_index(32)?).into(),
        Value::String(text) => {
            let length = choices.choose_index(8)?;
            *text = String::from_utf8_lossy(choices.bytes(length)?).into_owned();
        }
        Value::Array(items) if !items.is_empty() => {
            let at = choices.choose_index(items.len())?;
            match choices.choose_index(8)? {
                0 => items.truncate(at),
                1 => drop(items.remove(at)),
                2 if items.len() < 64 => items.insert(0, items[at].clone()),
                _ => change_json(&mut items[at], choices)?,
            }
        }
        Value::Array(_) => {}
        Value::Object(fields) => change_json(choices.choose_iter(fields.values_mut())?, choices)?,
    }
    Ok(())
}
