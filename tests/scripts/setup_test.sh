#!/bin/sh
# How ./play and ./test get their packages, against stand-ins for the system's tools.
. tests/support/test.sh
top=$PWD
mkdir "$scratch/bin"
cd "$scratch"
for tool in sed tr env; do ln -s "$(command -v $tool)" bin/; done

stand_in() {
    printf '#!/bin/sh\n%s\n' "$2" >"bin/$1"
    chmod +x "bin/$1"
}

# Prints what was said and what was run.
ensure() {
    PATH="$scratch/bin" /bin/sh -c ". '$top/tools/setup.sh'; ensure_packages '$1'" 2>&1 || echo failed
}

ensure 'one two' | grep -q '^one two$' || die "another system gets no list"

stand_in dpkg-query 'printf "installed one \nconfig-files two \ninstalled new old (= 1), older\n"'
# shellcheck disable=SC2016
stand_in apt-get '[ "$1" = update ] || echo "apt-get $*"'
stand_in id 'echo 0'
same "$(ensure 'one old older')" ''
same "$(ensure 'one two three')" 'Installing: two three
apt-get install --yes --no-install-recommends two three'

stand_in id 'echo 1000'
same "$(ensure 'two')" 'Some packages are missing. As root, run: apt-get install two
failed'
stand_in sudo 'echo sudo; "$@"'
same "$(ensure 'one')" ''
same "$(ensure 'two' | grep -c sudo)" 3
