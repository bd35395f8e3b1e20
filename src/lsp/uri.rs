//! The URIs of files. A built-in file is shown as a read-only copy in the user's cache folder.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use etcetera::BaseStrategy;
use gen_lsp_types::Uri;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use crate::Error;
use crate::pack::Location;

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b':').remove(b'-').remove(b'.').remove(b'_');

static COPIES: LazyLock<Option<PathBuf>> = LazyLock::new(|| {
    let cache = etcetera::choose_base_strategy().ok()?.cache_dir();
    Some(cache.join("negspec").join(env!("CARGO_PKG_VERSION")))
});

/// The path of a `file:` URI.
pub(super) fn path(uri: &Uri) -> Option<PathBuf> {
    let written = uri.0.strip_prefix("file:")?;
    let rooted =
        written.strip_prefix("//localhost").or(written.strip_prefix("//")).filter(|rest| rest.starts_with('/'));
    let path = percent_decode_str(rooted.unwrap_or(written)).decode_utf8().ok()?;
    let has_drive = cfg!(windows) && path.as_bytes().get(2) == Some(&b':');
    Some(PathBuf::from(path.get(usize::from(has_drive)..)?)).filter(|path| path.is_absolute())
}

/// The resolved file at a path. The copy of a built-in file is that file.
pub(super) fn location(path: &Path) -> Location {
    let file = Location::Disk(path.to_owned()).resolved();
    if let (Location::Disk(path), Some(Location::Disk(copies))) =
        (&file, COPIES.clone().map(|copies| Location::Disk(copies).resolved()))
        && let Ok(inside) = path.strip_prefix(copies)
    {
        return Location::Embedded(inside.to_string_lossy().replace('\\', "/"));
    }
    file
}

pub(super) fn of_path(path: &Path) -> Uri {
    let mut path = path.to_string_lossy().into_owned();
    if cfg!(windows) {
        path = path.replacen(r"\\?\UNC\", r"\\", 1).replacen(r"\\?\", "/", 1).replace('\\', "/");
    }
    let start = ["file:///", "file://", "file:"][path.bytes().take(2).take_while(|&byte| byte == b'/').count()];
    Uri(format!("{start}{}", utf8_percent_encode(&path, ESCAPED)))
}

/// A URI that an editor can open.
pub(super) fn to_open(file: &Location) -> Result<Uri, Error> {
    match file {
        Location::Disk(path) => Ok(of_path(path)),
        Location::Embedded(name) => {
            let copies = COPIES.as_ref().ok_or_else(|| Error::file(name, "there is no home folder to copy it to"))?;
            let copy = copies.join(name);
            write_copy(&copy, &file.read_source()?.text).map_err(|error| Error::file(&copy, error))?;
            Ok(of_path(&copy))
        }
    }
}

fn write_copy(path: &Path, text: &str) -> io::Result<()> {
    let Some(folder) = path.parent().filter(|_| !fs::read(path).is_ok_and(|old| old == text.as_bytes())) else {
        return Ok(());
    };
    fs::create_dir_all(folder)?;
    let mut copy = tempfile::NamedTempFile::new_in(folder)?;
    copy.write_all(text.as_bytes())?;
    let copy = copy.persist(path)?;
    let mut permissions = copy.metadata()?.permissions();
    permissions.set_readonly(true);
    copy.set_permissions(permissions)
}
