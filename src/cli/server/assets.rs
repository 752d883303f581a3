//! The files of the page, which are compiled in. Nothing is read from disk.

use crate::board::Reply;

/// The name and the text of a file in a folder of `templates`.
macro_rules! template {
    ($folder:literal, $name:literal) => {
        (
            $name,
            include_str!(concat!("../../../templates/", $folder, "/", $name)),
        )
    };
}

const FILES: &[(&str, &str)] = &[
    template!("web", "base.css"),
    template!("board", "index.html"),
    template!("board", "board.css"),
    template!("board", "icon.svg"),
    template!("board", "board.js"),
    template!("board", "commands.js"),
    template!("board", "dom.js"),
    template!("board", "draw-controls.js"),
    template!("board", "draw-view.js"),
    template!("board", "draw-picture.js"),
    template!("board", "draw-words.js"),
    template!("board", "coaching.js"),
    template!("board", "draw-setting.js"),
    template!("board", "game-log.js"),
    template!("board", "setting.js"),
    template!("board", "engine.js"),
    template!("board", "explaining.js"),
    template!("board", "input.js"),
    template!("board", "page.js"),
    template!("board", "practice.js"),
    template!("board", "session.js"),
    template!("board", "starting.js"),
    template!("board", "state.js"),
    template!("board", "store.js"),
];

pub fn file(path: &str) -> Reply {
    let wanted = if path == "/" {
        "index.html"
    } else {
        path.trim_start_matches('/')
    };
    match FILES.iter().find(|(name, _)| *name == wanted) {
        Some(&(name, text)) => Reply::ok(content_type(name), text),
        None => Reply::not_found(),
    }
}

fn content_type(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/javascript; charset=utf-8",
    }
}
