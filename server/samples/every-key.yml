# Every key, none at its default.
version: 2

gameTitle: Friday Arena
motd: Be kind to the mender.
width: 1024
height: 768
fullScreen: true
skin: glyph
tileWidth: 20
tileHeight: 24

levelGenerator: halls
rows: 30
columns: 40
descentRows: 50
descentColumns: 60
wallCreationProbability: 33
neighborsRequiredToRemainAWall: 2
neighborsRequiredToCreateAWall: 6
numberOfPasses: 2
hitPoints: 150
attack: 12
contentDir: content

moveUp: K
moveLeft: H
moveDown: J
moveRight: L
toggleWallUp: Shift+K
toggleWallLeft: Shift+H
toggleWallDown: Shift+J
toggleWallRight: Shift+L
shoot: X
dash: Space
ability1: 1
ability2: 2
potion: 3
chat: T
mapPing: M
character: Tab
inventory: B
help: F1

bind: "[::]:8000"
adminBind: 127.0.0.1:8001
adminToken: an-example-token
dataDir: data
password: an example password
blockedNames: [admin, the host]
publicUrl: https://example.org:8443/arena
lanLink: false
trustedProxies: [127.0.0.1, 10.0.0.0/8]
allowedOrigins: [https://games.example.org]
shard: 2
shardAddress: arena-2.internal:8000
databaseUrl: postgres://arena:an-example@127.0.0.1/arena
logFormat: json
logLevel: debug
drainSeconds: 300
replayBudgetMb: 50
backupEvery: 6h
backupKeep: 3
backupDir: backups
backupReplays: false

maxRooms: 20
maxConnectionsPerAddress: 32
newRoomsPerMinute: 10
joinsPerMinute: 90
startsPerMinute: 20
wrongGuessesPerMinute: 12
maxSpectators: 4
maxMessageBytes: 8192
messagesPerSecond: 200
chatPerMinute: 15
handshakeSeconds: 5
silenceSeconds: 45
emptyRoomSeconds: 900
maxSavesPerAddress: 50
