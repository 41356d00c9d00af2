//! The bar above the board: the counter, the smiley and the timer, between two buttons.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::displays::Readout;
use super::{Bars, Header, Tool, smiley};
use crate::app::art::{Icon, Painter, Skin};
use crate::app::base::{Navigate, Page, Screen};
use crate::app::input::{Fingers, SwapTools};
use crate::app::layout::{FooterShape, Placement};
use crate::app::ui::{Tone, Ui, row};
use crate::messages::say;

/// A header narrower than this, in the units of UI nodes, has smaller displays.
const ROOMY: f32 = 320.0;

/// The menu's button, and one more.
#[derive(SystemParam)]
pub struct EndButtons<'w> {
    bars: Res<'w, Bars>,
    screen: Res<'w, Screen>,
    fingers: Res<'w, Fingers>,
    skin: Res<'w, Skin>,
}

impl EndButtons<'_> {
    /// A classic header has its displays in its corners, so these go into the footer.
    pub fn in_footer(&self) -> Option<(Tool, Option<Tool>)> {
        let [menu, last] = self.both();
        // The menu has the list of controls, and the footer has no room to spare for it.
        let is_needed = self.bars.corner.is_some() || self.screen.is_touched;
        self.skin.is_bevelled().then_some((menu, is_needed.then_some(last)))
    }

    fn both(&self) -> [Tool; 2] {
        let last = self.bars.corner.clone().unwrap_or_else(|| {
            match (self.screen.is_touched, self.fingers.flag_mode) {
                (false, _) => Tool::new(Icon::Help, say!("controls"), Navigate::To(Page::HELP)),
                (true, false) => Tool::new(Icon::Dig, say!("tap-digs"), SwapTools),
                (true, true) => Tool::new(Icon::Flag, say!("tap-flags"), SwapTools).lit(true),
            }
        });
        [Tool::new(Icon::Menu, say!("menu"), Navigate::To(Page::PAUSE)), last]
            .map(|tool| tool.captioned(None))
    }
}

/// What the header was last built from.
#[derive(Component, Clone, PartialEq)]
pub struct Built {
    ends: Option<[Tool; 2]>,
    /// The heights of a display and of the smiley's button.
    sizes: (f32, f32),
}

pub fn fill_header(
    mut commands: Commands,
    skin: Res<Skin>,
    painter: Res<Painter>,
    placement: Res<Placement>,
    ends: EndButtons,
    header: Single<(Entity, Option<&Built>), With<Header>>,
) {
    let room = placement.header.size() / placement.ui_unit;
    let sizes = match placement.footer_shape {
        // The original's, in a header of 33.
        FooterShape::Compact => (room.y * 25.0 / 33.0, room.y * 26.0 / 33.0),
        _ if room.x < ROOMY && !skin.is_bevelled() => (34.0, 44.0),
        _ => (42.0, 48.0),
    };
    let (built, (entity, old)) =
        (Built { ends: (!skin.is_bevelled()).then(|| ends.both()), sizes }, *header);
    if old == Some(&built) && !skin.is_changed() {
        return;
    }
    let mut header = Ui::refill(commands.entity(entity), &skin).with(built.clone());
    let [first, last] = built.ends.map_or([None, None], |ends| ends.map(Some));
    let add_button = |wing: &mut Ui, tool: Option<Tool>| {
        if let Some(Tool { icon: Some(icon), label, action, tone, .. }) = tool {
            wing.icon_button(icon, label, action, tone);
        }
    };
    // Two equal wings keep the smiley in the middle when a display grows.
    let wing =
        |justify_content| Node { flex_grow: 1.0, flex_basis: px(0), justify_content, ..row(0.0) };
    let mut left = header.add(wing(JustifyContent::Start));
    add_button(&mut left, first);
    left.add(Readout::MinesLeft.bundle(sizes.0));
    let tone = if skin.is_bevelled() { Tone::Normal } else { Tone::Quiet };
    smiley::add_button(&mut header, sizes.1, tone, painter.art.faces_are_buttons());
    let mut right = header.add(wing(JustifyContent::End));
    right.add(Readout::Seconds.bundle(sizes.0));
    add_button(&mut right, last);
}
