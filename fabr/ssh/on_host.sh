# The parts of a save that SFTP cannot do. They run in the host's POSIX shell, and on_host.py names their answers.
# Every path is absolute.

# A link that dies must not stop a save between two renames.
trap '' HUP PIPE

# replace_file FILE DRAFT COPY: exchanges FILE and DRAFT, unless that would break a link or cut off a writer.
replace_file() {
    refuse_other_links "$1"
    refuse_writer "$1"
    exchange "$1" "$2" "$3"
    look_for_writer "$2"
}

# swap_file FILE DRAFT COPY: the same for a caller that goes on reading the old file, and so allows a writer.
swap_file() {
    refuse_other_links "$1"
    exchange "$1" "$2" "$3"
}

# set_aside FILE DRAFT: gives FILE the name DRAFT, on the terms of replace_file.
set_aside() {
    refuse_other_links "$1"
    refuse_writer "$1"
    exists "$2" && answer failed
    mv -f "$1" "$2" || fail "$1"
    look_for_writer "$2"
}

# move_file FILE DESTINATION
move_file() {
    ! exists "$2" && renameat2 "$1" "$2" 1 || answer failed
}

look_for_writer() {
    is_being_written "$1" && answer written-to
}

# exchange FILE DRAFT COPY: without Linux's own exchange, FILE is called COPY for a moment. No step replaces a file
# of anyone else's, and a crash leaves the old one under a name that the person will notice.
exchange() {
    exists "$2" || answer failed
    [ -f "$1" ] && watched_exchange "$1" "$2" 3<"$1" && return
    exists "$3" && answer failed
    mv -f "$1" "$3" || fail "$1"
    if ! place "$2" "$1"; then
        exists "$1" && answer overtaken
        place "$3" "$1"
        answer failed
    fi
    mv -f "$3" "$2"
}

# watched_exchange FILE DRAFT: some file systems drop the old file and report success, so it is held open as number 3.
watched_exchange() {
    renameat2 "$2" "$1" 2 || return
    exists "$2" || (umask 077 && cat <&3 >"$2") || answer failed
}

# place FILE NAME: a rename that never replaces. `mv -n` looks first on some systems, so it is for disks without links.
place() {
    if [ ! -d "$2" ] && ln "$1" "$2"; then
        rm -f "$1"
    else
        ! exists "$2" && mv -n "$1" "$2" && ! exists "$1"
    fi
}

# renameat2 FROM TO FLAGS: Linux's system call, where 1 never replaces and 2 exchanges.
renameat2() {
    perl -MConfig -e '
        my %numbers = ("x86_64-linux" => 316, "aarch64-linux" => 276, "riscv64-linux" => 276);
        my ($machine) = $Config{archname} =~ /^(\w+-linux)(?!.*x32)/;
        exit 1 unless $numbers{$machine};
        exit(syscall($numbers{$machine}, -100, $ARGV[0], -100, $ARGV[1], 0 + $ARGV[2]) != 0);
    ' "$1" "$2" "$3"
}

# A crash can leave a draft of Fabr's as a second name of the file, and that one does not count.
refuse_other_links() {
    names=1
    for draft in "${1%/*}"/.fabr-draft-*; do
        [ ! -h "$draft" ] && [ "$draft" -ef "$1" ] && names=$((names + 1))
    done
    [ -z "$(find "$1" -prune -type f -links "+$names")" ] || answer linked
}

refuse_writer() {
    is_being_written "$1" && answer in-use
}

is_being_written() {
    case $(ask_for_lease "$1") in
    granted) return 1 ;;
    refused) return 0 ;;
    esac
    if [ -d /proc/self/fd ]; then
        for descriptor in /proc/[0-9]*/fd/*; do
            [ "$descriptor" -ef "$1" ] && ls -ld "$descriptor" | grep -q '^l.w' && return 0
        done
        return 1
    fi
    PATH=$PATH:/usr/sbin lsof -F a -- "$1" | grep -q '^a[uw]'
}

# Linux refuses a read lease on a file that any user has open for writing. Some network file systems refuse every
# lease, hence the probe. It prints nothing if it cannot tell.
ask_for_lease() {
    perl -e '
        exit unless $^O eq "linux" && -f $ARGV[0];
        my ($F_SETLEASE, $F_RDLCK, $EAGAIN) = (1024, 0, 11);
        $SIG{IO} = "IGNORE";
        sub lease {
            open(my $file, "<", $_[0]) or return "";
            return "granted" if fcntl($file, $F_SETLEASE, $F_RDLCK);
            return $! == $EAGAIN ? "refused" : "";
        }
        my $outcome = lease($ARGV[0]);
        if ($outcome eq "refused" && open(my $probe, ">>", $ARGV[1])) {
            close $probe;
            $outcome = "" if lease($ARGV[1]) eq "refused";
            unlink $ARGV[1];
        }
        print $outcome;
    ' "$1" "${1%/*}/.fabr-draft-probe-$$"
}

exists() {
    [ -e "$1" ] || [ -h "$1" ]
}

fail() {
    exists "$1" && answer failed
    answer missing
}

answer() {
    echo "$1"
    exit 0
}
