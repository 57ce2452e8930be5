//! What the window needs from Windows that winit does not give: the console, and notice that the user is logging off.

use std::ptr::{null, null_mut};
use std::sync::OnceLock;

use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, WPARAM};
use windows_sys::Win32::Storage::FileSystem::{FILE_TYPE_UNKNOWN, GetFileType};
use windows_sys::Win32::System::Console::{
    FreeConsole, GetConsoleProcessList, GetStdHandle, STD_ERROR_HANDLE, STD_INPUT_HANDLE, STD_OUTPUT_HANDLE,
    SetConsoleCtrlHandler, SetStdHandle,
};
use windows_sys::Win32::System::LibraryLoader::GetModuleHandleW;
use windows_sys::Win32::System::Shutdown::ShutdownBlockReasonCreate;
use windows_sys::Win32::UI::WindowsAndMessaging::{
    CreateWindowExW, DefWindowProcW, DispatchMessageW, GetMessageW, RegisterClassW, WM_ENDSESSION, WNDCLASSW,
};
use windows_sys::core::{BOOL, w};
use winit::raw_window_handle::HasDisplayHandle;

use crate::{Error, Result};

static STOP: OnceLock<Box<dyn Fn() + Send + Sync>> = OnceLock::new();

/// Calls `stop` on Ctrl+C, on closing the console that started the program, and on logging off or shutting down.
pub fn on_stop_request(_: &impl HasDisplayHandle, stop: impl Fn() + Send + Sync + 'static) -> Result<()> {
    STOP.get_or_init(|| Box::new(stop));
    std::thread::spawn(watch_session);
    // SAFETY: the handler is a plain function, which any thread may call.
    if unsafe { SetConsoleCtrlHandler(Some(on_console_event), 1) } == 0 {
        return Err(Error::while_doing("cannot listen for Ctrl+C")(std::io::Error::last_os_error()));
    }
    Ok(())
}

/// The desktop outlasts every program on it.
pub fn is_display_lost() -> bool {
    false
}

/// Windows ends the program as soon as a handler returns, so this waits for the main thread to save and exit.
fn stop_and_wait() -> ! {
    STOP.wait()();
    loop {
        std::thread::park();
    }
}

extern "system" fn on_console_event(_: u32) -> BOOL {
    stop_and_wait()
}

/// Only windows are told that a session is ending, and winit does not pass that on. So a hidden one listens.
fn watch_session() {
    // SAFETY: the strings are static, the other pointers outlive the calls, and the window is used by this thread alone.
    unsafe {
        let (name, module) = (w!("FormicariumSession"), GetModuleHandleW(null()));
        RegisterClassW(&WNDCLASSW {
            lpfnWndProc: Some(on_message),
            hInstance: module,
            lpszClassName: name,
            ..Default::default()
        });
        CreateWindowExW(0, name, null(), 0, 0, 0, 0, 0, null_mut(), null_mut(), module, null());
        let mut message = Default::default();
        while GetMessageW(&mut message, null_mut(), 0, 0) > 0 {
            DispatchMessageW(&message);
        }
    }
}

extern "system" fn on_message(window: HWND, message: u32, is_ending: WPARAM, detail: LPARAM) -> LRESULT {
    if message == WM_ENDSESSION && is_ending != 0 {
        // SAFETY: the window is this thread's own. With no reason, Windows would wait only five seconds.
        unsafe { ShutdownBlockReasonCreate(window, w!("Saving your farm")) };
        stop_and_wait();
    }
    // SAFETY: the arguments are those that Windows gave.
    unsafe { DefWindowProcW(window, message, is_ending, detail) }
}

/// Runs the window. The program is built for the console, so that scripts get its output and wait for it. A console
/// that was made just for it, as by a double click, is closed, and an error then goes in a message box.
pub fn without_console(window: impl FnOnce() -> Result<()>) -> Result<()> {
    // SAFETY: the list has room for the two ids that are asked for.
    let has_no_console = unsafe { GetConsoleProcessList([0; 2].as_mut_ptr(), 2) <= 1 && FreeConsole() != 0 };
    for stream in [STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE] {
        // SAFETY: neither call reads memory. A stale handle could come to stand for a file that is opened later.
        if has_no_console && unsafe { GetFileType(GetStdHandle(stream)) } == FILE_TYPE_UNKNOWN {
            unsafe { SetStdHandle(stream, null_mut()) };
        }
    }
    window().inspect_err(|error| {
        // SAFETY: it only asks. A script that takes stderr gets the error there, and must not wait for a click.
        if unsafe { GetStdHandle(STD_ERROR_HANDLE) }.is_null() {
            let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error);
            dialog.set_title("Formicarium").set_description(error.to_string()).show();
        }
    })
}
