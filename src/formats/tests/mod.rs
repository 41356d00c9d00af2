mod declared;
mod fuzz;
mod reading;
mod round_trips;
mod samples;

use super::{Opened, read_file};
use crate::rules::Record;

fn replay(name: &str, bytes: &[u8]) -> Record {
    match read_file(name, bytes) {
        Ok(Opened::Replay(record)) => record,
        other => panic!("{name} gave {other:?}"),
    }
}

fn refusal(name: &str, bytes: &[u8]) -> String {
    read_file(name, bytes).unwrap_err().to_string()
}
