//! Chooses the graphics device. Bevy's own choice leaves out the display, without which OpenGL
//! cannot draw into a window.

use std::sync::Arc;

use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::renderer::{
    RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue, WgpuWrapper,
};
use bevy::render::settings::RenderCreation;
use bevy::tasks::block_on;
use bevy::winit::DisplayHandleWrapper;
use wgpu::{
    Adapter, Backends, DeviceDescriptor, Instance, InstanceDescriptor, InstanceFlags,
    PowerPreference, RequestAdapterOptions,
};
use winit::event_loop::OwnedDisplayHandle;

/// Takes the place of `RenderPlugin`.
pub fn plugin(app: &mut App) {
    let display = &app.world().resource::<DisplayHandleWrapper>().0;
    // One after the other, since starting OpenGL takes time that most machines need not spend.
    let (instance, adapter) = [Backends::PRIMARY, Backends::GL]
        .into_iter()
        .find_map(|backends| find_adapter(backends, display))
        .expect("Unable to find a GPU");
    let wanted = DeviceDescriptor { required_limits: adapter.limits(), ..default() };
    let (device, queue) = block_on(adapter.request_device(&wanted)).expect("RequestDeviceError");
    app.add_plugins(RenderPlugin {
        render_creation: RenderCreation::manual(
            device.into(),
            RenderQueue(Arc::new(WgpuWrapper::new(queue))),
            RenderAdapterInfo(WgpuWrapper::new(adapter.get_info())),
            RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
            RenderInstance(Arc::new(WgpuWrapper::new(instance))),
        ),
        // The game draws only when something changes, so a frame cannot wait for its shaders.
        synchronous_pipeline_compilation: true,
        ..default()
    });
}

fn find_adapter(backends: Backends, display: &OwnedDisplayHandle) -> Option<(Instance, Adapter)> {
    let descriptor = InstanceDescriptor {
        backends,
        flags: InstanceFlags::empty(),
        ..InstanceDescriptor::new_with_display_handle(Box::new(display.clone()))
    };
    let instance = Instance::new(descriptor.with_env());
    let power_preference = PowerPreference::from_env().unwrap_or(PowerPreference::LowPower);
    let options = RequestAdapterOptions { power_preference, ..default() };
    let adapter = block_on(instance.request_adapter(&options)).ok()?;
    Some((instance, adapter))
}
