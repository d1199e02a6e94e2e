#!/bin/sh
# Installs CoeMa Desktop for this user, with an entry in the applications menu.
# With --remove it takes them away. Neither touches the library of characters.
set -eu

here=$(dirname "$(readlink -f "$0")")
target=$HOME/.local/lib/coema-desktop
link=$HOME/.local/bin/coema
data=${XDG_DATA_HOME:-$HOME/.local/share}
entry=$data/applications/coema-desktop.desktop
icon=$data/icons/hicolor/scalable/apps/coema-desktop.svg

say() {
    case ${LANGUAGE:-${LC_ALL:-${LC_MESSAGES:-${LANG:-}}}} in
    it*) echo "$2" ;;
    *) echo "$1" ;;
    esac
}

install() {
    mkdir -p "${target%/*}" "${link%/*}" "${entry%/*}" "${icon%/*}"
    # The old version goes only once the new one is copied whole.
    rm -rf "$target.new"
    cp -RP "$here" "$target.new"
    rm -rf "$target"
    mv "$target.new" "$target"
    cp "$target/coema.svg" "$icon"
    # A desktop entry escapes twice: once for the quotes, once for the file.
    program=$(printf %s "$target/coema" | sed 's/["`$\\]/\\&/g; s/\\/\\\\/g; s/%/%%/g')
    {
        grep -v '^Exec=' "$target/coema-desktop.desktop"
        printf 'Exec="%s" %%f\n' "$program"
    } >"$entry"
    # A coema that pip installed stays.
    [ -e "$link" ] || ln -sf "$target/coema" "$link"
    say "CoeMa Desktop is in your applications menu. You can delete the download." \
        "CoeMa Desktop è nel menu delle applicazioni. Puoi eliminare i file scaricati."
}

remove() {
    [ "$(readlink "$link")" != "$target/coema" ] || rm "$link"
    rm -rf "$target" "$entry" "$icon"
    say "CoeMa Desktop is removed. Your library is still there." \
        "CoeMa Desktop è stato rimosso. I tuoi dati sono rimasti al loro posto."
}

case $* in
"")
    if [ ! -x "$here/coema" ]; then
        say "Unpack the whole archive first: coema is not beside this script." \
            "Estrai prima tutto l’archivio: accanto a questo script manca coema." >&2
        exit 1
    fi
    install
    ;;
--remove) remove ;;
*)
    say "Usage: install.sh [--remove]" "Uso: install.sh [--remove]" >&2
    exit 2
    ;;
esac
