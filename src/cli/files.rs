//! Writing files so that a failure or an interrupt leaves the old ones whole.
//!
//! Everything is first written under temporary names, and renamed only once all of it is there.

use std::collections::HashSet;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};

use tempfile::TempPath;

use super::report::{Failure, error, note};
use crate::export::SIGNATURE;

type Sink = BufWriter<File>;

const INTERRUPTED: i32 = 130;

/// Global, so that the interrupt handler can delete what was staged.
static STAGED: Mutex<Vec<(TempPath, PathBuf)>> = Mutex::new(Vec::new());

fn staged() -> MutexGuard<'static, Vec<(TempPath, PathBuf)>> {
    STAGED.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The files of one run. Dropping it without [`Files::commit`] changes nothing on disk.
pub struct Files {
    /// Each series of frames: its prefix, its ending and how many frames it now has.
    series: Vec<(PathBuf, &'static str, usize)>,
    summary: Vec<String>,
}

pub fn suffixed(prefix: &Path, suffix: &str) -> PathBuf {
    let mut name = OsString::from(prefix);
    name.push(suffix);
    name.into()
}

fn frame_path(prefix: &Path, number: usize, ending: &str) -> PathBuf {
    suffixed(prefix, &format!("{number:03}.{ending}"))
}

fn unwritten(path: &Path, cause: &io::Error) -> Failure {
    // The cause would name the temporary file, which means nothing to the user.
    let cause = cause.to_string();
    error(format!("cannot write {}: {}", path.display(), cause.split(" at path ").next().unwrap_or_default()))
}

impl Files {
    pub fn new() -> Self {
        static HANDLER: Once = Once::new();
        HANDLER.call_once(|| {
            // Without a handler, an interrupt would only leave a temporary file behind.
            let _ = ctrlc::set_handler(|| {
                let mut staged = staged();
                staged.clear();
                note("interrupted; no file was left half written");
                std::process::exit(INTERRUPTED);
            });
        });
        Self { series: Vec::new(), summary: Vec::new() }
    }

    pub fn write(&mut self, path: PathBuf, bytes: impl AsRef<[u8]>) -> Result<(), Failure> {
        self.stream(path, |file| file.write_all(bytes.as_ref()))
    }

    /// For a file that is made piece by piece.
    pub fn stream(&mut self, path: PathBuf, fill: impl FnOnce(&mut Sink) -> io::Result<()>) -> Result<(), Failure> {
        self.summary.push(path.display().to_string());
        stage(path, fill)
    }

    /// Writes `PREFIX000.ending` and so on. Later frames from an earlier run will be removed.
    pub fn write_frames(
        &mut self,
        prefix: &Path,
        ending: &'static str,
        count: usize,
        draw: impl Fn(usize) -> Result<Vec<u8>, Failure> + Sync,
    ) -> Result<(), Failure> {
        use rayon::prelude::*;
        let results: Vec<_> = (0..count)
            .into_par_iter()
            .map(|number| {
                draw(number).and_then(|bytes| stage(frame_path(prefix, number, ending), |file| file.write_all(&bytes)))
            })
            .collect();
        results.into_iter().collect::<Result<(), _>>()?;
        let [first, last] =
            [0, count.saturating_sub(1)].map(|number| frame_path(prefix, number, ending).display().to_string());
        self.summary.push(if count > 1 { format!("{first} to {last}") } else { first });
        self.series.push((prefix.to_owned(), ending, count));
        Ok(())
    }

    pub fn commit(self) -> Result<(), Failure> {
        let mut staged = staged();
        for (temporary, path) in staged.drain(..) {
            temporary.persist(&path).map_err(|failure| unwritten(&path, &failure.error))?;
        }
        for stale in self.stale_frames() {
            fs::remove_file(&stale)
                .map_err(|cause| error(format!("cannot remove the old frame {}: {cause}", stale.display())))?;
        }
        self.summary.iter().for_each(|written| note(format_args!("wrote {written}")));
        Ok(())
    }

    /// The frames that sudosolve once wrote past the end of each series. All the series share a folder.
    fn stale_frames(&self) -> Vec<PathBuf> {
        let listing = self
            .series
            .first()
            .and_then(|(prefix, ending, _)| folder_of(&frame_path(prefix, 0, ending)).read_dir().ok());
        let names: HashSet<OsString> = listing.into_iter().flatten().flatten().map(|entry| entry.file_name()).collect();
        let exists = |path: &Path| path.file_name().is_some_and(|name| names.contains(name));
        let mut stale = Vec::new();
        for &(ref prefix, ending, count) in &self.series {
            let path = |number| frame_path(prefix, number, ending);
            stale.extend((count..1000).map(path).filter(|path| exists(path)));
            // Past three digits a name could belong to another prefix, so only an unbroken run is followed there.
            if exists(&path(999)) {
                stale.extend((count.max(1000)..).map(path).take_while(|path| exists(path)));
            }
        }
        stale.retain(|path| is_ours(path));
        stale
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

impl Drop for Files {
    fn drop(&mut self) {
        staged().clear();
    }
}

fn stage(path: PathBuf, fill: impl FnOnce(&mut Sink) -> io::Result<()>) -> Result<(), Failure> {
    let attempt = || {
        let folder = folder_of(&path);
        if !folder.is_dir() {
            fs::create_dir_all(folder)?;
        }
        if path.is_dir() {
            return Err(io::ErrorKind::IsADirectory.into());
        }
        let mut staged = staged();
        // Made as an ordinary file, so that it has the usual permissions.
        let (file, temporary) =
            tempfile::Builder::new().prefix(".sudosolve-").make_in(folder, |name| File::create_new(name))?.into_parts();
        staged.push((temporary, path.clone()));
        drop(staged);
        let mut sink = BufWriter::new(file);
        fill(&mut sink).and_then(|()| sink.flush())
    };
    attempt().map_err(|cause: io::Error| unwritten(&path, &cause))
}

fn is_ours(path: &Path) -> bool {
    let mut start = Vec::new();
    path.is_file()
        && File::open(path).and_then(|file| file.take(512).read_to_end(&mut start)).is_ok()
        && String::from_utf8_lossy(&start).contains(SIGNATURE)
}
