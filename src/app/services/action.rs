//! What a button or a key asks for: any event, kept until [`Phase::Act`] and then triggered.
//! Each feature declares its own events and observes them.

use std::any::Any;
use std::collections::VecDeque;
use std::sync::Arc;

use bevy::ecs::event::GlobalTrigger;
use bevy::ecs::system::SystemId;
use bevy::prelude::*;

use super::{Navigate, Page, Pages, Phase, Step};
use crate::messages::Phrase;

pub fn plugin(app: &mut App) {
    app.init_resource::<Actions>()
        .init_resource::<AskFirst>()
        .add_observer(go_ahead)
        .add_systems(Step, trigger_actions.in_set(Phase::Act));
}

#[derive(Clone)]
pub struct Action(Arc<dyn AnyEvent>);

impl Action {
    pub fn as_event<E: Event>(&self) -> Option<&E> {
        (&*self.0 as &dyn Any).downcast_ref()
    }
}

impl PartialEq for Action {
    fn eq(&self, other: &Self) -> bool {
        self.0.equals(other)
    }
}

pub trait IntoAction {
    fn into_action(self) -> Action;
}

impl IntoAction for Action {
    fn into_action(self) -> Action {
        self
    }
}

impl<E: for<'a> Event<Trigger<'a> = GlobalTrigger> + Clone + PartialEq> IntoAction for E {
    fn into_action(self) -> Action {
        Action(Arc::new(self))
    }
}

trait AnyEvent: Any + Send + Sync {
    fn trigger(&self, world: &mut World);
    fn equals(&self, other: &Action) -> bool;
}

impl<E: for<'a> Event<Trigger<'a> = GlobalTrigger> + Clone + PartialEq> AnyEvent for E {
    fn trigger(&self, world: &mut World) {
        world.trigger(self.clone());
    }

    fn equals(&self, other: &Action) -> bool {
        other.as_event() == Some(self)
    }
}

/// Those that wait for this step's [`Phase::Act`].
#[derive(Resource, Default)]
pub struct Actions(VecDeque<Action>);

impl Actions {
    pub fn push(&mut self, action: impl IntoAction) {
        self.0.push_back(action.into_action());
    }

    pub fn extend(&mut self, actions: impl IntoIterator<Item = impl IntoAction>) {
        actions.into_iter().for_each(|action| self.push(action));
    }
}

/// Systems that say which actions cost so much that the player is asked first.
#[derive(Resource, Clone, Default)]
pub struct AskFirst(pub Vec<SystemId<In<Action>, Option<Question>>>);

/// The one that was asked last.
#[derive(Resource)]
pub struct Question {
    pub heading: Phrase,
    pub cost: Phrase,
    /// The label of the button that goes ahead.
    pub yes: Phrase,
    pub action: Action,
}

#[derive(Event, Clone, Copy, PartialEq)]
pub struct GoAhead;

fn go_ahead(_: On<GoAhead>, mut commands: Commands, question: Res<Question>) {
    let action = question.action.clone();
    commands.trigger(Navigate::Back);
    commands.queue(move |world: &mut World| action.0.trigger(world));
}

/// Each finds the one before it finished, its commands included.
fn trigger_actions(world: &mut World) {
    while let Some(action) = world.resource_mut::<Actions>().0.pop_front() {
        let mut systems = world.resource::<AskFirst>().clone().0.into_iter();
        if let Some(question) =
            systems.find_map(|it| world.run_system_with(it, action.clone()).ok()?)
        {
            world.insert_resource(question);
            if world.resource::<Pages>().top() != Some(Page::Question) {
                world.trigger(Navigate::To(Page::Question));
            }
        } else {
            action.0.trigger(world);
        }
        world.flush();
    }
}
