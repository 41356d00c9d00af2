//! The widgets that menus and the HUD are made of.
//!
//! They take their input from the same ordered window events as the board, and not from Bevy's
//! picking, which judges a click by where the pointer was a frame ago.

mod controls;
mod notice;
mod scrollbar;
mod skin;
mod style;
mod tooltip;

use bevy::prelude::*;

pub use controls::{
    Adjustable, AutoFocus, Controls, Focus, Focusable, MenuRoot, Pressable, Tone, UnderMenus,
};
pub use notice::Notice;
pub use skin::{GAP, Skin, TOUCH_TARGET, Type, column, row, second_coat};

pub fn plugin(app: &mut App) {
    app.init_resource::<Focus>().add_plugins((
        style::plugin,
        notice::plugin,
        scrollbar::plugin,
        tooltip::plugin,
    ));
}
