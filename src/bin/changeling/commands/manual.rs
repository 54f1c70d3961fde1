//! `changeling man`

use crate::about;

/// One page, with a section for each command.
pub fn page(program: clap::Command) -> std::io::Result<String> {
    let ending = about::long_ending("changeling in the user's cache folder");
    let mut command = program.disable_help_subcommand(true);
    command.build();
    let render =
        |command: &clap::Command,
         part: fn(&clap_mangen::Man, &mut dyn std::io::Write) -> std::io::Result<()>| {
            let mut text = Vec::new();
            part(&clap_mangen::Man::new(command.clone()), &mut text)
                .map(|()| String::from_utf8_lossy(&text).into_owned())
        };
    let mut page = render(&command, clap_mangen::Man::render_title)?;
    page += &render(&command, clap_mangen::Man::render_name_section)?;
    page += &render(&command, clap_mangen::Man::render_synopsis_section)?;
    for subcommand in command.get_subcommands() {
        page += &format!(".SH \"CHANGELING {}\"\n", subcommand.get_name().to_uppercase());
        for part in [
            clap_mangen::Man::render_synopsis_section,
            clap_mangen::Man::render_description_section,
            clap_mangen::Man::render_options_section,
        ] {
            page += &render(subcommand, part)?.replace(".SH ", ".SS ");
        }
    }
    page += &render(&command.after_long_help(ending), clap_mangen::Man::render_extra_section)?
        .replace(".SH EXTRA", ".SH NOTES");
    Ok(page)
}
