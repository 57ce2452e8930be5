//! Writes files safely: the old file stays until the whole of its replacement is on the disk. Pipes and the standard
//! streams can be written to as well.

use std::fs::File;
use std::io::{BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use same_file::Handle;

use crate::config::InputError;
use crate::{Error, Result};

/// Systems give up on a chain of symbolic links at about this length.
const MOST_LINKS: usize = 40;

/// A path that is known to be writable. What is there stays until there is something to replace it with.
pub struct Output {
    path: PathBuf,
    target: Target,
}

enum Target {
    /// A regular file, at the end of any symbolic links.
    File(PathBuf),
    /// A pipe, a device or an open file descriptor. It is opened only once, since closing a pipe tells its reader that
    /// there is no more.
    Stream,
    Stdout,
    Stderr,
}

impl Output {
    /// Checks the path now, so that a long run does not fail at its end.
    pub(crate) async fn open(path: &Path) -> Result<Self> {
        let is = |stream: std::io::Result<Handle>| {
            stream.is_ok_and(|stream| Handle::from_path(path).is_ok_and(|file| file == stream))
        };
        let target = match path.metadata() {
            Ok(found) if !found.is_file() && !found.is_dir() => Target::Stream,
            Ok(_) if is(Handle::stdout()) => Target::Stdout,
            Ok(_) if is(Handle::stderr()) => Target::Stderr,
            Ok(_) if path.parent() == Some(Path::new("/dev/fd")) => Target::Stream,
            _ => {
                let file = follow_links(path);
                check_writable(&file)
                    .map_err(|error| InputError::new(format!("cannot write {}: {error}", path.display())))?;
                Target::File(file)
            }
        };
        Ok(Self { path: path.to_owned(), target })
    }

    pub(crate) fn stdout() -> Self {
        Self { path: "to stdout".into(), target: Target::Stdout }
    }

    /// An output for each path that is given. None may be the same file as another, or as one of `inputs`.
    pub(crate) async fn each<const N: usize>(paths: [Option<&Path>; N], inputs: &[&Path]) -> Result<[Option<Self>; N]> {
        let mut outputs = [const { None }; N];
        for (index, path) in paths.into_iter().enumerate() {
            let Some(path) = path else { continue };
            let is_same = |other: &&Path| is_same_file(other, path);
            if inputs.iter().filter(|input| input.is_file()).any(is_same) {
                return Err(InputError::new(format!("{} is an input, and would be overwritten", path.display())).into());
            }
            if paths[..index].iter().flatten().any(is_same) {
                return Err(InputError::new(format!("{} is named for two outputs", path.display())).into());
            }
            outputs[index] = Some(Self::open(path).await?);
        }
        Ok(outputs)
    }

    pub(crate) fn failure<E: std::fmt::Display>(&self) -> impl FnOnce(E) -> Error + use<E> {
        Error::while_doing(format!("cannot write {}", self.path.display()))
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    /// Whether it is stdout, by any name.
    pub(crate) fn is_stdout(&self) -> bool {
        matches!(self.target, Target::Stdout) || is_same_file(&self.path, Path::new("/dev/stdout"))
    }

    /// Writes a new file beside the old, and puts it in place only when it is whole.
    pub(crate) async fn replace(
        &self,
        write: impl FnOnce(&mut dyn Write) -> std::result::Result<(), Box<dyn std::error::Error>>,
    ) -> Result<()> {
        // Half of a save or a picture is of no use to its reader, as half of a table may be.
        let cut_short = self.start(write)?.error.filter(|_| !matches!(self.target, Target::Stdout));
        cut_short.map_or(Ok(()), Err).map_err(self.failure())
    }

    pub(crate) async fn replace_with_text(&self, text: &str) -> Result<()> {
        self.replace(|file| Ok(file.write_all(text.as_bytes())?)).await
    }

    /// Like [`Self::replace`], but leaves the file open for more.
    fn start(
        &self,
        write: impl FnOnce(&mut dyn Write) -> std::result::Result<(), Box<dyn std::error::Error>>,
    ) -> Result<Sink> {
        let mut replacement = None;
        let to: Box<dyn Write + Send> = match &self.target {
            Target::File(path) => {
                let file = replacement.insert(AtomicWriteFile::open(path).map_err(self.failure())?);
                Box::new(file.try_clone().map_err(self.failure())?)
            }
            Target::Stream => Box::new(File::options().append(true).open(&self.path).map_err(self.failure())?),
            Target::Stdout => Box::new(std::io::stdout()),
            Target::Stderr => Box::new(std::io::stderr()),
        };
        let mut sink = Sink { file: BufWriter::new(to), error: None };
        let written = write(&mut sink);
        sink.check().map_err(self.failure())?;
        written.map_err(self.failure())?;
        replacement.map_or(Ok(()), AtomicWriteFile::commit).map_err(self.failure())?;
        Ok(sink)
    }
}

/// An output that is written a piece at a time. The first piece replaces the old file.
pub struct Appender {
    pub output: Output,
    sink: Option<Sink>,
}

impl Appender {
    pub fn new(output: Output) -> Self {
        Self { output, sink: None }
    }

    pub fn has_begun(&self) -> bool {
        self.sink.is_some()
    }

    /// Whether it is a pipe whose reader has gone.
    pub fn is_unread(&self) -> bool {
        self.sink.as_ref().is_some_and(Sink::is_unread)
    }

    pub async fn append(&mut self, bytes: &[u8]) -> Result<()> {
        match &mut self.sink {
            Some(sink) => sink.write_all(bytes).and_then(|()| sink.check()).map_err(self.output.failure()),
            None => self.output.start(|file| Ok(file.write_all(bytes)?)).map(|sink| self.sink = Some(sink)),
        }
    }
}

/// Keeps the first error to itself, and writes nothing after it. An encoder that saw the error would try again as it
/// was dropped, and the zip writer would then print a message of its own.
struct Sink {
    file: BufWriter<Box<dyn Write + Send>>,
    error: Option<std::io::Error>,
}

impl Sink {
    fn is_unread(&self) -> bool {
        self.error.as_ref().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
    }

    /// Flushes, and gives the error. A reader that has seen enough, such as `head`, is no failure.
    fn check(&mut self) -> std::io::Result<()> {
        self.error = self.error.take().or_else(|| self.file.flush().err());
        if self.is_unread() { Ok(()) } else { self.error.take().map_or(Ok(()), Err) }
    }
}

impl Write for Sink {
    fn write(&mut self, bytes: &[u8]) -> std::io::Result<usize> {
        self.error = self.error.take().or_else(|| self.file.write_all(bytes).err());
        Ok(bytes.len())
    }

    fn flush(&mut self) -> std::io::Result<()> {
        Ok(())
    }
}

/// Finds the file at the end of a chain of symbolic links, which need not exist yet.
fn follow_links(path: &Path) -> PathBuf {
    let chain = std::iter::successors(Some(path.to_owned()), |link| Some(link.with_file_name(link.read_link().ok()?)));
    chain.take(MOST_LINKS).last().unwrap_or_default()
}

/// Replacing a file needs the right to write both it and its folder.
fn check_writable(file: &Path) -> std::io::Result<()> {
    match File::create_new(file).map(drop) {
        Ok(()) => std::fs::remove_file(file),
        Err(error) if error.kind() == ErrorKind::AlreadyExists => {
            File::options().append(true).open(file).and_then(|_| AtomicWriteFile::open(file)?.discard())
        }
        Err(error) => Err(error),
    }
}

/// Whether two paths lead to one file, by any name or link, even if it does not exist yet.
pub(crate) fn is_same_file(first: &Path, second: &Path) -> bool {
    if first.is_file() && second.is_file() {
        return same_file::is_same_file(first, second).unwrap_or(first == second);
    }
    let place = |path: &Path| {
        let file = std::path::absolute(follow_links(path)).ok()?;
        Some(file.parent()?.canonicalize().ok()?.join(file.file_name()?))
    };
    first == second || place(first).is_some_and(|first| Some(first) == place(second))
}
