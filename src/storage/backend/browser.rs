//! The browser's storage as the page offers it. `web/page/storage.js` is the other side.

use std::future::poll_fn;
use std::io::{self, ErrorKind};
use std::sync::mpsc;
use std::task::Poll;

use wasm_bindgen::prelude::*;

use super::{Backend, BackendStatus, Fetched};

/// Other pages of the same site share its storage.
const PREFIX: &str = "minesweeper/";

#[wasm_bindgen(js_namespace = minesweeperStorage)]
extern "C" {
    fn keys(prefix: &str) -> Vec<String>;
    fn get(key: &str) -> Option<String>;
    #[wasm_bindgen(js_name = isInDatabase)]
    fn is_in_database(key: &str) -> bool;
    #[wasm_bindgen(catch)]
    async fn fetch(key: &str) -> Result<JsValue, JsValue>;
    fn set(key: &str, value: &str) -> Option<String>;
    fn append(folder: &str, lines: &str) -> Option<String>;
    fn remove(key: &str);
    fn retry();
    fn failure() -> Option<String>;
    #[wasm_bindgen(js_name = replaysUnavailable)]
    fn replays_unavailable() -> bool;
    #[wasm_bindgen(js_name = mayBeEvicted)]
    fn may_be_evicted() -> bool;
}

pub struct BrowserStorage;

impl Backend for BrowserStorage {
    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let keys = keys(&format!("{PREFIX}{folder}/"));
        Ok(keys.iter().map(|key| key[PREFIX.len()..].to_owned()).collect())
    }

    fn size(&self, key: &str) -> Option<usize> {
        get(&prefixed(key)).map(|value| value.len())
    }

    fn read(&self, key: &str, skip: usize, most: usize) -> io::Result<Vec<u8>> {
        match get(&prefixed(key)) {
            Some(value) => Ok(value.bytes().skip(skip).take(most).collect()),
            None if is_in_database(&prefixed(key)) => Err(ErrorKind::WouldBlock.into()),
            None => Err(ErrorKind::NotFound.into()),
        }
    }

    fn fetch(&self, key: &str) -> Fetched {
        // A promise cannot be part of a future that is `Send`, so its answer comes by a channel.
        let (key, (sender, receiver)) = (prefixed(key), mpsc::channel());
        wasm_bindgen_futures::spawn_local(async move {
            let text = fetch(&key).await.ok().and_then(|value| value.as_string());
            let unread = || io::Error::other("IndexedDB cannot be read");
            let _ = sender.send(text.map(String::into_bytes).ok_or_else(unread));
        });
        Box::pin(poll_fn(move |_| receiver.try_recv().map_or(Poll::Pending, Poll::Ready)))
    }

    fn write(&mut self, key: &str, bytes: &[u8]) -> io::Result<()> {
        unless_refused(set(&prefixed(key), &String::from_utf8_lossy(bytes)))
    }

    fn append(&mut self, folder: &str, lines: &str) -> io::Result<()> {
        unless_refused(append(&prefixed(folder), lines))
    }

    fn remove(&mut self, key: &str) -> io::Result<()> {
        remove(&prefixed(key));
        Ok(())
    }

    fn place(&self, key: &str) -> String {
        format!("browser storage {PREFIX}{key}")
    }

    fn status(&self) -> BackendStatus {
        BackendStatus {
            failure: failure(),
            replays_unavailable: replays_unavailable(),
            may_be_evicted: may_be_evicted(),
        }
    }

    fn retry(&mut self) {
        retry();
    }
}

fn prefixed(key: &str) -> String {
    format!("{PREFIX}{key}")
}

fn unless_refused(reason: Option<String>) -> io::Result<()> {
    reason.map_or(Ok(()), |reason| Err(io::Error::other(reason)))
}
