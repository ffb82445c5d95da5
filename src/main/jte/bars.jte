@import fulcrum.result.*
@param Chart chart
<%-- Drawn in HTML, since a picture's labels are too small to read on a phone. --%>
!{double largest = chart.points().stream().mapToDouble(point -> point.estimate().value()).max().orElse(1);}
!{double most = chart.unit() == Unit.RATE && largest > 0.25 ? 1 : Math.max(1e-9, largest);}
<figure class="bars">
  <figcaption>${chart.title()}</figcaption>
  @for(Chart.Point point : chart.points())
    <span>${point.category()}</span>
    <span class="track"><span style="width:${Math.round(100 * Math.max(0, point.estimate().value()) / most)}%"></span></span>
    <span class="value">${Numbers.estimate(point.estimate(), chart.unit())}</span>
  @endfor
</figure>
