//! The crate's errors as the exceptions of `negspec._types`.

use negspec::Error;
use pyo3::PyErr;
use pyo3::exceptions::PyFileNotFoundError;

pyo3::import_exception!(negspec._types, InputError);
pyo3::import_exception!(negspec._types, OptionError);
pyo3::import_exception!(negspec._types, PackError);

/// Why a detector could not be built.
pub fn building(error: Error) -> PyErr {
    let message = error.to_string();
    match error {
        Error::Pack(_) => PackError::new_err(message),
        Error::File { path, .. } if !path.exists() => PyFileNotFoundError::new_err(message),
        _ => OptionError::new_err(message),
    }
}
