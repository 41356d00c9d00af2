//! The browser's storage as the page offers it. `web/page/storage.js` is the other side.

use std::io::{self, ErrorKind};

use wasm_bindgen::prelude::*;

use super::Status;
use super::browser::KeyValue;

#[wasm_bindgen(js_namespace = minesweeperStorage)]
extern "C" {
    fn keys() -> Vec<String>;
    fn get(key: &str) -> Option<String>;
    fn set(key: &str, value: &str) -> String;
    fn remove(key: &str);
    fn retry();
    #[wasm_bindgen(js_name = hasFailedWrites)]
    fn has_failed_writes() -> bool;
    #[wasm_bindgen(js_name = replaysUnavailable)]
    fn replays_unavailable() -> bool;
    #[wasm_bindgen(js_name = mayBeEvicted)]
    fn may_be_evicted() -> bool;
}

pub struct Page;

impl KeyValue for Page {
    fn keys(&self) -> Vec<String> {
        keys()
    }

    fn get(&self, key: &str) -> Option<String> {
        get(key)
    }

    fn set(&mut self, key: &str, value: &str) -> io::Result<()> {
        match set(key, value).as_str() {
            "stored" => Ok(()),
            "full-with-replays" => Err(ErrorKind::QuotaExceeded.into()),
            "full" => Err(ErrorKind::StorageFull.into()),
            _ => Err(io::Error::other("the browser does not allow it")),
        }
    }

    fn remove(&mut self, key: &str) {
        remove(key);
    }

    fn status(&self) -> Status {
        Status {
            has_failed_writes: has_failed_writes(),
            replays_unavailable: replays_unavailable(),
            may_be_evicted: may_be_evicted(),
        }
    }

    fn retry(&mut self) {
        retry();
    }
}
