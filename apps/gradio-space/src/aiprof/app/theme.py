"""Paper, ink and a green board. The stage and stage/page/ take their colours from here."""

import gradio as gr

_GREYS = gr.themes.Color(
    *("#faf7f0", "#f2eee3", "#e2dccd", "#c9c6ba", "#9aa5a1", "#5c6865"),
    *("#47534f", "#2f3e3c", "#1c2a29", "#152120", "#0e1817"),
)


def _both(**colours: tuple[str, str]) -> dict[str, str]:
    """Each setting's light and dark value."""
    light = {name: pair[0] for name, pair in colours.items()}
    return light | {f"{name}_dark": pair[1] for name, pair in colours.items()}


# Plain names, so that Gradio asks no other host for a font. page.css brings Figtree.
THEME = gr.themes.Base(
    primary_hue="teal",
    secondary_hue="teal",
    neutral_hue=_GREYS,
    radius_size="lg",
    font=["Figtree", "system-ui", "Segoe UI", "Roboto", "Noto Sans", "sans-serif"],
    font_mono=["ui-monospace", "Consolas", "monospace"],
).set(
    color_accent="*primary_700",
    body_text_size="15px",
    button_border_width="1px",
    input_border_width="1px",
    block_title_text_weight="600",
    **_both(
        body_background_fill=("*neutral_50", "*neutral_950"),
        body_text_color=("*neutral_800", "*neutral_100"),
        body_text_color_subdued=("*neutral_500", "*neutral_400"),
        background_fill_primary=("white", "*neutral_900"),
        background_fill_secondary=("*neutral_100", "*neutral_800"),
        block_background_fill=("white", "*neutral_900"),
        block_title_text_color=("*neutral_600", "*neutral_300"),
        border_color_primary=("*neutral_200", "*neutral_700"),
        input_background_fill=("*neutral_50", "*neutral_950"),
        input_border_color=("*neutral_300", "*neutral_600"),
        input_border_color_focus=("*primary_700", "*primary_300"),
        input_placeholder_color=("*neutral_500", "*neutral_400"),
        link_text_color=("*primary_700", "*primary_300"),
        slider_color=("*primary_700", "*primary_400"),
        button_primary_background_fill=("*primary_700", "*primary_700"),
        button_primary_background_fill_hover=("*primary_800", "*primary_800"),
        button_primary_border_color=("*primary_700", "*primary_600"),
        button_secondary_background_fill=("white", "*neutral_800"),
        button_secondary_background_fill_hover=("*neutral_100", "*neutral_700"),
        button_secondary_border_color=("*neutral_300", "*neutral_600"),
        button_secondary_text_color=("*neutral_800", "*neutral_100"),
    ),
)
