# Completes from the program's own help, and so never falls behind it.
_paralens() {
    local word=${COMP_WORDS[COMP_CWORD]} command=() choices=''
    [[ $COMP_CWORD -gt 1 && ${COMP_WORDS[1]} =~ ^[a-z][a-z-]*$ ]] && command=("${COMP_WORDS[1]}")
    if [[ $word == -* ]]; then
        choices=$("$1" "${command[@]}" --help 2>/dev/null | sed -n 's/^ \+\(-[a-z],\)\?\(--[a-z0-9-]\+\).*/\2/p')
    elif [[ $COMP_CWORD -eq 1 ]]; then
        choices=$("$1" --help | sed -n '/^Subcommands/,$s/^  \([a-z-]\+\) .*/\1/p')
    elif [[ ${COMP_WORDS[COMP_CWORD - 1]} =~ ^--[a-z0-9-]+$ ]]; then
        choices=$("$1" "${command[@]}" --help 2>/dev/null |
            sed -n "s/^ \+${COMP_WORDS[COMP_CWORD - 1]} [^ ]*{\([^}]*\)}.*/\1/p" | tr , ' ')
    fi
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}
complete -o default -F _paralens paralens
