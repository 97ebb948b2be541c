//! How a value becomes words in the user's language.

use std::fmt::{self, Display, Write};
use std::path::PathBuf;

use crate::spelling::Lang;
use crate::text;

#[derive(Clone, Copy, Debug, Default)]
pub struct Voice {
    pub lang: Lang,
    pub has_color: bool,
}

impl Voice {
    pub fn of(self, value: &(impl Localize + ?Sized)) -> impl Display {
        fmt::from_fn(move |out| value.localize(self, out))
    }

    pub fn text(self, value: impl Localize) -> String {
        let mut text = String::new();
        value.localize(self, &mut text).expect("a string takes any text");
        text
    }

    /// Whichever of the two is in this voice's language.
    pub fn pick<T>(self, spanish: T, english: T) -> T {
        match self.lang {
            Lang::Es => spanish,
            Lang::En => english,
        }
    }

    pub fn without_color(self) -> Self {
        Self { has_color: false, ..self }
    }
}

pub trait Localize {
    fn localize(&self, voice: Voice, out: &mut dyn Write) -> fmt::Result;
}

/// Gives each variant of an enum its Spanish and its English, which may quote the variant's fields.
/// A variant or a language left out does not compile.
macro_rules! wording {
    ($type:ty; $($variant:ident $({ $($field:ident),* })? => $spanish:literal, $english:literal;)+) => {
        impl $crate::words::Localize for $type {
            fn localize(&self, voice: $crate::words::Voice, out: &mut dyn std::fmt::Write) -> std::fmt::Result {
                match self {
                    $(Self::$variant $({ $($field,)* .. })? => {
                        $($(let $field = voice.of($field);)*)?
                        match voice.lang {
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
    fn localize(&self, _: Voice, out: &mut dyn Write) -> fmt::Result {
        out.write_str(&text::clean(self))
    }
}

impl Localize for String {
    fn localize(&self, voice: Voice, out: &mut dyn Write) -> fmt::Result {
        self.as_str().localize(voice, out)
    }
}

impl Localize for char {
    fn localize(&self, voice: Voice, out: &mut dyn Write) -> fmt::Result {
        self.encode_utf8(&mut [0; 4]).localize(voice, out)
    }
}

impl Localize for PathBuf {
    fn localize(&self, voice: Voice, out: &mut dyn Write) -> fmt::Result {
        self.to_string_lossy().localize(voice, out)
    }
}

macro_rules! say_numbers {
    ($($type:ty),+) => {
        $(impl Localize for $type {
            fn localize(&self, _: Voice, out: &mut dyn Write) -> fmt::Result {
                out.write_str(itoa::Buffer::new().format(*self))
            }
        })+
    };
}

say_numbers!(usize, u32, u64, i32);

pub const ABSENT: &str = "—";

impl<T: Localize> Localize for Option<T> {
    fn localize(&self, voice: Voice, out: &mut dyn Write) -> fmt::Result {
        match self {
            Some(value) => value.localize(voice, out),
            None => out.write_str(ABSENT),
        }
    }
}

impl<T: Localize + ?Sized> Localize for &T {
    fn localize(&self, voice: Voice, out: &mut dyn Write) -> fmt::Result {
        (**self).localize(voice, out)
    }
}

/// One after the other.
impl<A: Localize, B: Localize> Localize for (A, B) {
    fn localize(&self, voice: Voice, out: &mut dyn Write) -> fmt::Result {
        self.0.localize(voice, out).and_then(|()| self.1.localize(voice, out))
    }
}

impl<A: Localize, B: Localize, C: Localize> Localize for (A, B, C) {
    fn localize(&self, voice: Voice, out: &mut dyn Write) -> fmt::Result {
        ((&self.0, &self.1), &self.2).localize(voice, out)
    }
}
