//! The print operations. Fonts and logos come as shared bytes, so a waiting call holds no copy of
//! them. The reply is the warnings, then an SVG as text or a PDF as attached bytes.

mod puzzles;

pub use puzzles::{JsonPuzzle, MAX_PUZZLES_BYTES};

use mots_engine::{Budget, Error, Result};
use mots_print::{Document, Family, Fonts, Logo, Options, Printed, fit_logo};
use mots_wire::{Call, Json, Module, Packer, Shared};
use std::time::Duration;

/// How long a document may take, unless the caller says.
const DEFAULT_TIME_BUDGET: Duration = Duration::from_secs(60);

/// The registry of printing.
pub const MODULES: &[Module] = &[PRINT, LOGO];

/// Prepares a logo. It is a module apart because its decoders are large, and most pages have none.
const LOGO: Module = Module {
    name: "logo",
    operations: &[("fit", |request, call, out| {
        let allowed = request.time_budget(DEFAULT_TIME_BUDGET)?;
        let file = call.shared(0).ok_or_else(|| Error::invalid_option("logo", "is required."))?;
        let fitted = file.prepared(
            || call.idle(),
            |bytes| call.within(allowed, |budget| fit_logo(bytes, budget)),
        )?;
        out.attach(fitted.to_vec());
        Ok(())
    })],
};

/// Everything that prints.
const PRINT: Module = Module {
    name: "print",
    operations: &[
        // Does nothing: the call itself brings its shared bytes over, ahead of the one that prints.
        ("receive", |_, _, _| Ok(())),
        // Lets a host refuse a wrong option before it spends time on the puzzles.
        ("check", |request, _, out| {
            options(request)?;
            out.json(&[(); 0]);
            Ok(())
        }),
        ("svg", |request, call, out| {
            let svg = print(request, call, out, |document, budget| document.svg(budget))?;
            out.text(&svg);
            Ok(())
        }),
        ("pdf", |request, call, out| {
            let pdf = print(request, call, out, |document, budget| document.worksheets(budget))?;
            out.attach(pdf);
            Ok(())
        }),
        ("book", |request, call, out| {
            let pdf = print(request, call, out, |document, budget| document.book(budget))?;
            out.attach(pdf);
            Ok(())
        }),
    ],
};

fn options(request: &Json) -> Result<Options> {
    let options: Options = request.field("options")?.parse()?;
    options.check()?;
    Ok(options)
}

/// Makes a file, and packs its warnings. `files` names the call's first shared blobs. The others
/// hold puzzles, as its data does.
fn print<File>(
    request: &Json,
    call: &Call,
    out: &mut Packer,
    make: fn(Document, &mut Budget) -> Result<Printed<File>>,
) -> Result<File> {
    let options = options(request)?;
    let names: Vec<&str> = request.field("files")?.parse()?;
    let file = |name| call.shared(names.iter().position(|&sent| sent == name)?);
    let family = |regular, bold| {
        Some(Family { regular: file(regular)?.bytes(), bold: file(bold).map(Shared::bytes) })
    };
    let built_in = family("regular", "bold");
    let fonts = Fonts {
        built_in: built_in.ok_or_else(|| Error::invalid_option("regular", "is required."))?,
        custom: family("font", "boldFont"),
        cursive: file("cursive").map(Shared::bytes),
    };
    let sent = (names.len()..).map_while(|index| call.shared(index)).map(Shared::bytes);
    let parts: Vec<&[u8]> = sent.chain([call.data()]).collect();
    let count = request.field("count")?.parse()?;
    let allowed = request.time_budget(DEFAULT_TIME_BUDGET)?;
    let (made, warnings) = call.within(allowed, |budget| {
        let logo = file("logo")
            .map(|file| file.prepared(|| call.idle(), |bytes| Logo::read(bytes, budget)));
        let (logo, entries) = (logo.transpose()?, &puzzles::read(&parts, count, budget)?);
        make(Document { entries, options: &options, fonts, logo: logo.as_deref() }, budget)
    })?;
    out.json(&warnings);
    Ok(made)
}
