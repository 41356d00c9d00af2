//! Plays through `web/page/sound.js`, which is a far smaller download than Bevy's audio.

use std::sync::Arc;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = minesweeperHost)]
extern "C" {
    #[wasm_bindgen(js_name = playSound)]
    fn play_sound(wav: &[u8], gain: f32);
}

pub fn play(wav: Arc<[u8]>, gain: f32) {
    play_sound(&wav, gain);
}
