  <!-- Otro estilo, con su propia fuente. · Another style, with a font of its own. -->
  <baraja nombre="Arcade" base="Avanzada" estilo="neon" fuente="fonts/PressStart2P-Regular.ttf"/>
  <baraja nombre="Recortes" base="Clásica" estilo="papel" mano="5" reto="no"/>

  <!-- Los doce colores. · All twelve colours. -->
  <baraja nombre="Arcoíris" base="Savage" estilo="minimo">
    <color nombre="lima" valor="#b6e22c"/>
    <color nombre="marrón" valor="#7a4a26"/>
    <color nombre="gris" valor="#6f7785"/>
    <color nombre="celeste" valor="#9fd4ff"/>
    <carta cara="0-9" copias="1"/>
  </baraja>

  <!-- Una imagen por carta; las que no tienen se dibujan solas. Cuenta los ojos.
       A picture for each card; those with none are drawn for you. Count the eyes. -->
  <baraja nombre="Monstruos" base="Clásica" imagenes="arte/monstruos"
          dorso="arte/monstruos-dorso.png" fuente="fonts/Bangers-Regular.ttf"/>

  <!-- Toda la baraja en una imagen, con la cuadrícula de «savage sheet».
       The whole deck in one picture, on the grid of `savage sheet`. -->
  <baraja nombre="Planetas" base="Clásica" hoja="arte/planetas.jpg"/>
