//! What a button or a key asks for: any event, kept until [`Phase::Act`] and then triggered.
//! Each feature declares its own events and observes them.

use std::any::Any;
use std::collections::VecDeque;
use std::sync::Arc;

use bevy::ecs::event::GlobalTrigger;
use bevy::prelude::*;

use super::{Phase, Step};

pub fn plugin(app: &mut App) {
    app.init_resource::<Actions>().add_systems(Step, trigger_actions.in_set(Phase::Act));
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

/// Each finds the one before it finished, its commands included.
fn trigger_actions(world: &mut World) {
    while let Some(action) = world.resource_mut::<Actions>().0.pop_front() {
        action.0.trigger(world);
        world.flush();
    }
}
