dungeon-lab generate --link 'https://example.org/#algorithm=cave&size=30x12&seed=minos' --markers
dungeon-lab generate bsp --size 24x12 --bsp.loopPercent 15 --seeds 1..2 --format tmx --out levels/
ls levels
dungeon-lab generate cave --size 40x16 --seed 4 --cave.wallPercent 50 --repair none --out level.txt
dungeon-lab measure level.txt --connected >/dev/null || echo "status $?"
dungeon-lab repair level.txt --out level.txt
cat level.txt
dungeon-lab measure level.txt --connected --require 'deadEnds<10' --format json
dungeon-lab generate rooms --format json | dungeon-lab measure --metrics detour,par --format csv
dungeon-lab search cave --size 40x25 --where regions=1 --limit 2 --format csv
