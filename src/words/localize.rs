//! How a value becomes words in the user's language.

use std::fmt::{self, Display, Write};
use std::path::{Path, PathBuf};

use crate::spelling::Lang;
use crate::text;

/// Something that can be said in either language. The result is plain text, with no style.
///
/// It is `Sync` because another thread redraws the screen while the line editor waits.
pub trait Localize: Sync {
    fn localize(&self, lang: Lang, out: &mut dyn Write) -> fmt::Result;
}

impl Lang {
    /// For use inside `write!` and `format!`.
    pub fn display(self, value: &(impl Localize + ?Sized)) -> impl Display {
        fmt::from_fn(move |out| value.localize(self, out))
    }

    pub fn text(self, value: impl Localize) -> String {
        self.display(&value).to_string()
    }

    /// Whichever of the two is in this language.
    pub fn pick<T>(self, spanish: T, english: T) -> T {
        match self {
            Self::Es => spanish,
            Self::En => english,
        }
    }
}

/// Gives each variant of an enum its Spanish and its English, which may quote the variant's fields.
/// A variant or a language left out does not compile.
macro_rules! wording {
    ($type:ty; $($variant:ident $({ $($field:ident),* })? => $spanish:literal, $english:literal;)+) => {
        impl $crate::words::Localize for $type {
            fn localize(&self, lang: $crate::spelling::Lang, out: &mut dyn std::fmt::Write) -> std::fmt::Result {
                match self {
                    $(Self::$variant $({ $($field,)* .. })? => {
                        $($(let $field = lang.display($field);)*)?
                        match lang {
                            $crate::spelling::Lang::Es => write!(out, $spanish),
                            $crate::spelling::Lang::En => write!(out, $english),
                        }
                    })+
                }
            }
        }
    };
}

/// Declares an enum of messages together with its `wording!`.
macro_rules! messages {
    ($(#[$attribute:meta])* $name:ident $(<$life:lifetime>)?;
     $($variant:ident $({ $($field:ident: $kind:ty),* })? => $spanish:literal, $english:literal;)+) => {
        #[derive(Clone, Copy)]
        $(#[$attribute])*
        pub enum $name $(<$life>)? {
            $($variant $({ $($field: $kind),* })?,)+
        }

        wording! {
            elided!($name $($life)?);
            $($variant $({ $($field),* })? => $spanish, $english;)+
        }
    };
}

/// The type `$name`, with its lifetime left to the compiler if it has one.
macro_rules! elided {
    ($name:ident) => { $name };
    ($name:ident $life:lifetime) => { $name<'_> };
}

/// Any text may be a user's, so all of it is cleaned on its way out.
impl Localize for str {
    fn localize(&self, _: Lang, out: &mut dyn Write) -> fmt::Result {
        out.write_str(&text::clean(self))
    }
}

impl Localize for String {
    fn localize(&self, lang: Lang, out: &mut dyn Write) -> fmt::Result {
        self.as_str().localize(lang, out)
    }
}

impl Localize for char {
    fn localize(&self, lang: Lang, out: &mut dyn Write) -> fmt::Result {
        self.encode_utf8(&mut [0; 4]).localize(lang, out)
    }
}

impl Localize for PathBuf {
    fn localize(&self, lang: Lang, out: &mut dyn Write) -> fmt::Result {
        self.as_path().localize(lang, out)
    }
}

impl Localize for Path {
    fn localize(&self, lang: Lang, out: &mut dyn Write) -> fmt::Result {
        self.to_string_lossy().localize(lang, out)
    }
}

macro_rules! say_numbers {
    ($($type:ty),+) => {
        $(impl Localize for $type {
            fn localize(&self, _: Lang, out: &mut dyn Write) -> fmt::Result {
                write!(out, "{self}")
            }
        })+
    };
}

say_numbers!(usize, u32, u64, i32);

/// Stands for a value that there is not.
pub const ABSENT: &str = "—";

impl<T: Localize> Localize for Option<T> {
    fn localize(&self, lang: Lang, out: &mut dyn Write) -> fmt::Result {
        match self {
            Some(value) => value.localize(lang, out),
            None => out.write_str(ABSENT),
        }
    }
}

impl<T: Localize + ?Sized> Localize for &T {
    fn localize(&self, lang: Lang, out: &mut dyn Write) -> fmt::Result {
        (**self).localize(lang, out)
    }
}

impl<T: Localize + ?Sized> Localize for Box<T> {
    fn localize(&self, lang: Lang, out: &mut dyn Write) -> fmt::Result {
        (**self).localize(lang, out)
    }
}
