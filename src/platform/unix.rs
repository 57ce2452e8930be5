//! What the window needs from Linux and macOS that winit does not give: signals, and surviving the loss of the X server.

use std::ffi::{c_int, c_void};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};

use winit::raw_window_handle::{HasDisplayHandle, RawDisplayHandle};

use crate::{Error, Result};

static STOP: OnceLock<Box<dyn Fn() + Send + Sync>> = OnceLock::new();
static IS_DISPLAY_LOST: AtomicBool = AtomicBool::new(false);

/// Calls `stop` on Ctrl+C, on the signals that logging out sends, and if the X server goes away.
pub fn on_stop_request(display: &impl HasDisplayHandle, stop: impl Fn() + Send + Sync + 'static) -> Result<()> {
    let stop = STOP.get_or_init(|| Box::new(stop));
    if let Ok(RawDisplayHandle::Xlib(handle)) = display.display_handle().map(|handle| handle.as_raw())
        && let Some(display) = handle.display
    {
        outlive_x_server(display.as_ptr());
    }
    ctrlc::set_handler(stop).map_err(Error::while_doing("cannot listen for Ctrl+C"))
}

/// Whether the X server has gone away, after which any call on a window panics.
pub fn is_display_lost() -> bool {
    IS_DISPLAY_LOST.load(Ordering::Relaxed)
}

/// Xlib ends the program as soon as its connection breaks, unless both of these handlers are replaced.
fn outlive_x_server(display: *mut c_void) {
    type OnError = extern "C" fn(*mut c_void) -> c_int;
    type OnExit = extern "C" fn(*mut c_void, *mut c_void);
    extern "C" fn on_error(_: *mut c_void) -> c_int {
        0
    }
    extern "C" fn on_exit(_: *mut c_void, _: *mut c_void) {
        IS_DISPLAY_LOST.store(true, Ordering::Relaxed);
        STOP.wait()();
    }
    // SAFETY: winit has loaded Xlib and opened the display, and these are the two functions' signatures in Xlib.h.
    unsafe {
        let xlib = libc::dlopen(c"libX11.so.6".as_ptr(), libc::RTLD_LAZY);
        let [set_on_error, set_on_exit] =
            [c"XSetIOErrorHandler", c"XSetIOErrorExitHandler"].map(|name| libc::dlsym(xlib, name.as_ptr()));
        if let (Some(set_on_error), Some(set_on_exit)) = (
            std::mem::transmute::<*mut c_void, Option<extern "C" fn(OnError) -> *mut c_void>>(set_on_error),
            std::mem::transmute::<*mut c_void, Option<extern "C" fn(*mut c_void, OnExit, *mut c_void)>>(set_on_exit),
        ) {
            set_on_error(on_error);
            set_on_exit(display, on_exit, std::ptr::null_mut());
        }
    }
}

/// Runs the window. These systems give a program no console unless a person starts it from one.
pub fn without_console(window: impl FnOnce() -> Result<()>) -> Result<()> {
    window()
}

/// glibc keeps what each short-lived thread has freed, which soon comes to several times what is in use.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
pub fn give_back_memory() {
    loop {
        std::thread::sleep(std::time::Duration::from_secs(5));
        // SAFETY: it touches only free memory, under the allocator's own locks.
        unsafe { libc::malloc_trim(0) };
    }
}
