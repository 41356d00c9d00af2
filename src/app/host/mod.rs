//! What differs between a desktop and a web page.

#[cfg(not(target_arch = "wasm32"))]
mod desktop;
pub mod exchange;
#[cfg(not(target_arch = "wasm32"))]
mod reload;
#[cfg(target_arch = "wasm32")]
mod web;
#[cfg(not(target_arch = "wasm32"))]
mod window;

#[cfg(not(target_arch = "wasm32"))]
pub use desktop::*;
#[cfg(target_arch = "wasm32")]
pub use web::*;

pub const IS_WEB: bool = cfg!(target_arch = "wasm32");
