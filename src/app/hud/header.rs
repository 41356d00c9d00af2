//! The bar above the board: the counter, the smiley and the timer, between two buttons.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::displays::Readout;
use super::{Header, Tool, smiley};
use crate::app::art::{Icon, Painter, Skin};
use crate::app::game::EndVisit;
use crate::app::input::{Fingers, SwapTools};
use crate::app::layout::{FooterShape, Placement};
use crate::app::services::{Mode, Navigate, Page, Restart, Screen};
use crate::app::ui::{Tone, Ui, row};
use crate::messages::say;

/// A header narrower than this, in the units of UI nodes, has smaller displays.
const ROOMY: f32 = 320.0;

/// The buttons that any mode has: the way back, the menu, and the flag switch or the controls.
#[derive(SystemParam)]
pub struct EndButtons<'w> {
    mode: Res<'w, Mode>,
    screen: Res<'w, Screen>,
    fingers: Res<'w, Fingers>,
    skin: Res<'w, Skin>,
}

impl EndButtons<'_> {
    /// Those for the header's two ends, and those that go into the footer.
    pub fn split(&self) -> (Vec<Tool>, Vec<Tool>) {
        // A game's first button is always its menu, which has the way back too.
        let back = self.mode.leave.filter(|_| !self.mode.is_scored);
        let back = back.map(|label| Tool::new(Icon::Left, say!(label), EndVisit));
        let menu = Tool::new(Icon::Menu, say!("menu"), Navigate::To(Page::Pause));
        let switch = (self.screen.is_touched && self.mode.has_flag_switch).then(|| {
            match self.fingers.flag_mode {
                false => Tool::new(Icon::Dig, say!("tap-digs"), SwapTools),
                true => Tool::new(Icon::Flag, say!("tap-flags"), SwapTools).lit(true),
            }
        });
        let mut all: Vec<_> = back.into_iter().chain([menu]).chain(switch).collect();
        if all.len() == 1 && !self.skin.is_bevelled() {
            all.push(Tool::new(Icon::Help, say!("controls"), Navigate::To(Page::Help)));
        }
        all.iter_mut().for_each(|tool| tool.caption = None);
        // A classic header has its displays in its corners.
        let ends = if self.skin.is_bevelled() {
            Vec::new()
        } else {
            vec![all.remove(0), all.remove(all.len() - 1)]
        };
        (ends, all)
    }
}

/// What the header was last built from.
#[derive(Component, Clone, PartialEq)]
pub struct Built {
    ends: Vec<Tool>,
    mode: Mode,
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
    let (built, (entity, old)) = (Built { ends: ends.split().0, mode: *ends.mode, sizes }, *header);
    if old == Some(&built) && !skin.is_changed() {
        return;
    }
    let mut header = Ui::refill(commands.entity(entity), &skin, room.x).with(built.clone());
    let [first, last] = [built.ends.first().cloned(), built.ends.last().cloned()];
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
    if built.mode.restart != Restart::None {
        smiley::add_button(&mut header, sizes.1, tone, painter.art.faces_are_buttons());
    }
    let mut right = header.add(wing(JustifyContent::End));
    if built.mode.has_clock {
        right.add(Readout::Seconds.bundle(sizes.0));
    }
    add_button(&mut right, last);
}
