export * from '../assets/main-QV42I7VG.js';
