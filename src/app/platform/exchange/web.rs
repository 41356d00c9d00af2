//! The page's clipboard and files. `web/page/exchange.js` is the other side.

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use super::{
    ExchangeRequest, Inbox, Received, as_replay, most_megabytes, pasted, picture, too_large,
    unreadable,
};
use crate::messages::say;
use crate::screenshot::{MOST_MEGAPIXELS, PictureError};

#[wasm_bindgen(js_namespace = minesweeperHost)]
extern "C" {
    #[wasm_bindgen(js_name = openExchange)]
    fn open_exchange(deliver: JsValue, most_megabytes: JsValue);
    #[wasm_bindgen(js_name = pageAddress)]
    fn own_address() -> String;
    #[wasm_bindgen(js_name = pageLanguage)]
    fn page_language() -> String;
    #[wasm_bindgen(js_name = copyText)]
    fn copy_text(text: &str, question: &str);
    #[wasm_bindgen(js_name = pasteText)]
    fn paste_text(question: &str);
    #[wasm_bindgen(js_name = pickFile)]
    fn pick_file(several: bool);
    #[wasm_bindgen(js_name = decodePicture)]
    fn decode_picture(bytes: &[u8], most_megapixels: u32);
    #[wasm_bindgen(js_name = saveFile)]
    fn save_file(name: &str, bytes: &[u8]);
}

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, listen);
}

pub fn page_address() -> Option<String> {
    Some(own_address())
}

fn listen(inbox: Res<Inbox>) {
    let inbox = Inbox::clone(&inbox);
    let deliver = Closure::<dyn Fn(String, String, Vec<u8>, Option<f64>)>::new(
        // Only one of several replays comes with its date.
        move |kind: String, text: String, bytes: Vec<u8>, modified_ms: Option<f64>| {
            let arrival = arrival(&kind, text, bytes);
            inbox.deliver(match modified_ms {
                Some(time) => as_replay(arrival, Some(time as u64)),
                None => arrival,
            })
        },
    );
    let limit = Closure::<dyn Fn(Vec<u8>) -> usize>::new(|start: Vec<u8>| most_megabytes(&start));
    open_exchange(deliver.into_js_value(), limit.into_js_value());
}

/// `text` is what was pasted, a file's name, or a picture's `WIDTHxHEIGHT`.
fn arrival(kind: &str, text: String, bytes: Vec<u8>) -> Received {
    match kind {
        "text" => pasted(text),
        "file" => Received::File { name: text, bytes },
        "picture" => match text.split_once('x').map(|(a, b)| (a.parse(), b.parse())) {
            Some((Ok(width), Ok(height))) => picture(width, height, &bytes),
            _ => Received::Picture(Err(PictureError::Damaged)),
        },
        "no-more-replays" => Received::NoMoreReplays,
        "back" => Received::Back,
        "copied" => Received::Copied,
        "saved" => Received::Saved(text),
        "too-large" => too_large(&text, most_megabytes(&bytes)),
        _ => unreadable(&text, say!("file-withheld")),
    }
}

pub(super) fn serve(mut requests: MessageReader<ExchangeRequest>) {
    for request in requests.read() {
        let language = page_language();
        match request {
            ExchangeRequest::Copy(text) => {
                copy_text(text, &say!("clipboard-copy-by-hand").worded(&language))
            }
            ExchangeRequest::Paste => {
                paste_text(&say!("clipboard-paste-by-hand").worded(&language))
            }
            ExchangeRequest::PickFile => pick_file(false),
            ExchangeRequest::PickReplays => pick_file(true),
            ExchangeRequest::DecodePicture(bytes) => decode_picture(bytes, MOST_MEGAPIXELS as u32),
            ExchangeRequest::SaveFile { name, bytes } => save_file(name, bytes),
        }
    }
}
