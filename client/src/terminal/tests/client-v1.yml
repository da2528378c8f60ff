version: 1
name: Åsa
skin: ASCII
colors: ansi256
mouse: no
autoAttack: yes
moveUp: [w, ц]
dash: control + space
