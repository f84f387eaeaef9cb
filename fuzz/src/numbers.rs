//! Reads any bytes as a valid graph and some changes to its numbers, which puts sizes and attributes at their edges.

use std::ops::Range;
use std::sync::LazyLock;

use oploom::Format;

use crate::seeds;

static GRAPHS: LazyLock<Vec<(Format, String)>> = LazyLock::new(seeds::texts);

const SMALL: [i64; 20] = [0, 0, 1, 1, 2, 3, 4, 5, 7, 8, 9, 15, 16, 17, 31, 33, 64, 65, -1, -2];
const POWERS: [u32; 12] = [7, 8, 11, 15, 16, 20, 24, 31, 32, 40, 62, 63];

fn number(choice: u8) -> i128 {
    let (kind, at) = (choice / 32, usize::from(choice));
    let power = 1i128 << POWERS[at % POWERS.len()];
    match kind {
        0..5 => SMALL[at % SMALL.len()].into(),
        5 => power,
        6 => power - 1,
        _ => -power,
    }
}

/// The runs of digits that are no part of a name, with any minus sign.
fn places(text: &str) -> Vec<Range<usize>> {
    let (bytes, mut start, mut places) = (text.as_bytes(), 0, Vec::new());
    for run in bytes.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()) {
        let is_alone =
            matches!(bytes[..start], [.., b' ' | b'[' | b'<' | b',' | b'-'] | [.., b'0'..=b'9' | b'?', b'x']);
        if run[0].is_ascii_digit() && is_alone {
            places.push(start - usize::from(bytes[start - 1] == b'-')..start + run.len());
        }
        start += run.len();
    }
    places
}

/// Two bytes pick the graph. Then each pair changes one number, or all that equal it, so that sizes go on agreeing.
pub fn edited(bytes: &[u8]) -> (Format, String) {
    let (pairs, _) = bytes.as_chunks();
    let (format, text) = &GRAPHS[pairs.first().map_or(0, |&pair| usize::from(u16::from_le_bytes(pair))) % GRAPHS.len()];
    let places = places(text);
    let mut numbers = Vec::from_iter(places.iter().map(|place| text[place.clone()].to_owned()));
    for &[which, choice] in pairs.iter().skip(1).take(12).filter(|_| !places.is_empty()) {
        let at = usize::from(which / 2) % places.len();
        let is_changed =
            |&other: &usize| other == at || (which % 2 == 0 && text[places[other].clone()] == text[places[at].clone()]);
        (0..places.len()).filter(is_changed).for_each(|other| numbers[other] = number(choice).to_string());
    }
    let mut text = text.clone();
    places.into_iter().zip(numbers).rev().for_each(|(place, number)| text.replace_range(place, &number));
    (*format, text)
}

pub fn seeds() -> Vec<Vec<u8>> {
    (0..GRAPHS.len() as u16).map(|at| at.to_le_bytes().to_vec()).collect()
}
