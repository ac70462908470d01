#!/bin/sh
# What is installed and packed is whole, small, and plays from anywhere.
. tests/support/test.sh
top=$PWD
cd "$scratch"

cmake --install "$top/build/optimised" --prefix installed --strip >/dev/null
cpack --config "$top/build/optimised/CPackConfig.cmake" -B packed >log || die "$(cat log)"
dpkg-deb --extract packed/quarters_*.deb deb
mkdir tarball elsewhere
tar --extract --file packed/quarters-*.tar.gz --directory tarball --strip-components 1
for library in libsdl2 libenet libsodium libflite libegl1; do
    dpkg-deb --field packed/quarters_*.deb Depends | grep -q $library || die "no need of $library"
done
[ "$(dpkg-deb --field packed/quarters_*.deb Installed-Size)" -lt 16384 ] || die "16 MiB or more"

for prefix in deb/usr tarball; do
    same "$(cd $prefix && find . -type f | sort)" "$(cd installed && find . -type f | sort)"
    for game in $("$quarters" games); do
        (cd elsewhere && "../$prefix/bin/quarters" sim "$game" --bot --ticks 120) >summary
        same "$(jq .ticks summary)" 120
    done
done
(cd elsewhere && ../deb/usr/bin/quarters shot dungeon --ticks 0 --size 320x200 --out shot.png) >summary
[ -s elsewhere/shot.png ] || die "no picture"

share=installed/share
same "$(desktop-file-validate $share/applications/quarters.desktop)" ''
rsvg-convert $share/icons/hicolor/scalable/apps/quarters.svg >icon.png
sed -n 's/.*(\(docs\/[^)#]*\).*/\1/p' $share/doc/quarters/README.md | while read -r link; do
    [ -e "$share/doc/quarters/$link" ] || die "the README's $link is not installed"
done
for holder in 'Sean Barrett' 'Yann Collet' Bitstream 'Tavmjong Bah'; do
    grep -q "$holder" $share/doc/quarters/NOTICES || die "no notice of $holder"
    grep -q "$holder" "$top/build/web/quarters.html" || die "the page has no notice of $holder"
done

gzip --decompress --stdout $share/man/man6/quarters.6.gz | groff -man -ww -Tascii -P-cbou >manual 2>log
same "$(cat log)" ''
for name in $("$quarters" --help | grep -oE -- '--[a-z-]+|quarters [a-z]+' | sed 's/^quarters //') \
    $("$quarters" games); do
    grep -qE -- "(^| )$name\\b" manual || die "the manual page lacks $name"
done
