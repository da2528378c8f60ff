export * from '../assets/main-BESO7P2D.js';
