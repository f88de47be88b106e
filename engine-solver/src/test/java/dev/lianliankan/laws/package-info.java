/**
 * The laws of {@code docs/rules.md}, each as a property of the same name. {@code RulesPageTest}
 * fails when the page and this package drift apart.
 */
package dev.lianliankan.laws;
